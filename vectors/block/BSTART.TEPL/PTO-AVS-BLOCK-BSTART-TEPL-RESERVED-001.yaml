id: PTO-AVS-BLOCK-BSTART-TEPL-RESERVED-001
summary: "BSTART.TEPL: holes"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
rule: A selector or a type code that names nothing is illegal, before the open bundle commits
breaks: selector-assigned
expect: {fault: IllegalInstruction}
cases:
- name: selector 0x05
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 5, U32
- name: selector 0x0e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 14, U32
- name: selector 0x18
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 24, U32
- name: selector 0x19
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 25, U32
- name: selector 0x1d
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 29, U32
- name: selector 0x1e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 30, U32
- name: selector 0x1f
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 31, U32
- name: selector 0x25
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 5, U32
- name: selector 0x2e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 14, U32
- name: selector 0x2f
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 15, U32
- name: selector 0x30
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 16, U32
- name: selector 0x31
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 17, U32
- name: selector 0x32
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 18, U32
- name: selector 0x33
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 19, U32
- name: selector 0x34
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 20, U32
- name: selector 0x35
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 21, U32
- name: selector 0x36
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 22, U32
- name: selector 0x37
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 23, U32
- name: selector 0x38
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 24, U32
- name: selector 0x39
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 25, U32
- name: selector 0x3c
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 28, U32
- name: selector 0x3d
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 29, U32
- name: selector 0x3e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 30, U32
- name: selector 0x3f
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 31, U32
- name: selector 0x4e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 14, U32
- name: selector 0x4f
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 15, U32
- name: selector 0x5e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 30, U32
- name: selector 0x5f
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 2, 31, U32
- name: selector 0x61
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 1, U32
- name: selector 0x69
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 9, U32
- name: selector 0x75
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 21, U32
- name: selector 0x76
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 22, U32
- name: selector 0x77
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 23, U32
- name: selector 0x78
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 24, U32
- name: selector 0x79
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 25, U32
- name: selector 0x7a
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 26, U32
- name: selector 0x7b
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 27, U32
- name: selector 0x7c
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 28, U32
- name: selector 0x7d
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 29, U32
- name: selector 0x7e
  run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 30, U32
- name: selector 0x7f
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
