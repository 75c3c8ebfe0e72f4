id: PTO-AVS-BLOCK-B-IOS-STREAM-LIMIT-001
summary: A fifth or a repeated Shared register is rejected at once
instruction: B.IOS
origin: avs fill, with the model's results
rule: A bundle binds four Shared registers at most, each once
expect: {fault: BundleControl}
cases:
- name: a fifth register
  breaks: ios-within-limit
  run: |
    BSTART.TLOAD U8
    B.IOS S160, mask=1111
    B.IOS S189, mask=1111
    B.IOS S63, mask=1111
    B.IOS S197, mask=1111
    B.IOS S27, mask=1111
- name: a register twice in a row
  breaks: shared-bound-once
  run: BSTART.TLOAD U8; B.IOS S160, mask=1111; B.IOS S160, mask=1111
- name: the first of three again
  breaks: shared-bound-once
  run: |
    BSTART.TLOAD U8
    B.IOS S160, mask=1111
    B.IOS S189, mask=1111
    B.IOS S63, mask=1111
    B.IOS S160, mask=1111
- name: the second of three again
  breaks: shared-bound-once
  run: |
    BSTART.TLOAD U8
    B.IOS S160, mask=1111
    B.IOS S189, mask=1111
    B.IOS S63, mask=1111
    B.IOS S189, mask=1111
- name: a source again as a destination
  breaks: shared-bound-once
  run: BSTART.TLOAD U8; B.IOS S160, mask=1111; B.IOS mask=1111, ->S160<128B>
