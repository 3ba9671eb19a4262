# An EKS cluster whose first `terraform plan` stops with "Invalid for_each argument".

variable "vpc_id" {
  type = string
}

variable "subnet_ids" {
  type = list(string)
}

provider "aws" {
  region = "eu-north-1"
}

resource "aws_iam_policy" "read_artifacts" {
  name = "read-artifacts"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::artifacts/*" }]
  })
}

module "eks" {
  source  = "terraform-aws-modules/eks/aws"
  version = "18.31.2"

  cluster_name = "example"
  vpc_id       = var.vpc_id
  subnet_ids   = var.subnet_ids

  eks_managed_node_groups = {
    workers = {
      iam_role_additional_policies = [
        "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore",
        aws_iam_policy.read_artifacts.arn, # jobs fetch their inputs
      ]
    }
  }
}
