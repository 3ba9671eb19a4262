import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';

describe('a fix that makes the path of a file known while planning', () => {
  const main = `resource "local_file" "page" {
  for_each = toset(["a"])
  filename = "out/\${each.key}.txt"
}
resource "terraform_data" "upload" {
  for_each = { for page in local_file.page : page.id => page.filename }
  input    = filemd5(each.value)
}
`;

  test('is unsafe where the file is yet to be written', () => {
    const { status, holds } = fix(main).found[0].fix;
    expect([status, holds[0]]).toEqual(['unsafe', expect.stringContaining('what filemd5() names in main.tf')]);
  });

  test.for(['try(file(each.value), "")', 'fileexists(each.value)', 'fileset(dirname(each.value), "*")'])(
    'is unsafe for %s, which would not fail',
    (reader) => {
      expect(fix(main.replace('filemd5(each.value)', reader)).found[0].fix.status).toBe('unsafe');
    },
  );

  test('is safe where the file is there, or was read as early before', () => {
    expect(fix({ 'main.tf': main, 'out/a.txt': '' }).found[0].fix.status).toBe('safe');
    expect(fix(main.replace('filemd5(each.value)', 'filemd5("key.pem")')).found[0].fix.status).toBe('safe');
  });
});
