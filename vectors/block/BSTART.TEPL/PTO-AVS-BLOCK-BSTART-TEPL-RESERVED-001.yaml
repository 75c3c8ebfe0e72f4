id: PTO-AVS-BLOCK-BSTART-TEPL-RESERVED-001
summary: "BSTART.TEPL: holes"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
rule: A selector or a type code that names nothing is illegal, before the open bundle commits
expect: {fault: IllegalInstruction}
cases:
- name: selector 0x05
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 5, U32
- name: selector 0x0e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 14, U32
- name: selector 0x18
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 24, U32
- name: selector 0x19
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 25, U32
- name: selector 0x1d
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 29, U32
- name: selector 0x1e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 30, U32
- name: selector 0x1f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 31, U32
- name: selector 0x25
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 5, U32
- name: selector 0x2e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 14, U32
- name: selector 0x2f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 15, U32
- name: selector 0x30
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 16, U32
- name: selector 0x31
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 17, U32
- name: selector 0x32
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 18, U32
- name: selector 0x33
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 19, U32
- name: selector 0x34
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 20, U32
- name: selector 0x35
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 21, U32
- name: selector 0x36
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 22, U32
- name: selector 0x37
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 23, U32
- name: selector 0x38
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 24, U32
- name: selector 0x39
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 25, U32
- name: selector 0x3c
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 28, U32
- name: selector 0x3d
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 29, U32
- name: selector 0x3e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 30, U32
- name: selector 0x3f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 31, U32
- name: selector 0x4e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 14, U32
- name: selector 0x4f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 15, U32
- name: selector 0x5e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 30, U32
- name: selector 0x5f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 31, U32
- name: selector 0x61
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 1, U32
- name: selector 0x69
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 9, U32
- name: selector 0x75
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 21, U32
- name: selector 0x76
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 22, U32
- name: selector 0x77
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 23, U32
- name: selector 0x78
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 24, U32
- name: selector 0x79
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 25, U32
- name: selector 0x7a
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 26, U32
- name: selector 0x7b
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 27, U32
- name: selector 0x7c
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 28, U32
- name: selector 0x7d
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 29, U32
- name: selector 0x7e
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 30, U32
- name: selector 0x7f
  breaks: selector-assigned
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 31, U32
- name: type 15
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0x78019181
- name: type 21
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xa8019181
- name: type 22
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xb0019181
- name: type 23
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xb8019181
- name: type 29
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xe8019181
- name: type 30
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xf0019181
- name: type 31
  breaks: field-not-reserved
  run: BSTART.STD FALL; B.CATR trap; 0xf8019181
