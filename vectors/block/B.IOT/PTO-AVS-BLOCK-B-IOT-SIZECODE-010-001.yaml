id: PTO-AVS-BLOCK-B-IOT-SIZECODE-010-001
summary: "B.IOT: largest size"
instruction: B.IOT
origin: avs fill, with the model's results
rule: Size code 10 is 64 KB, and the codes past it are reserved
cases:
- name: code 10
  given: {a0: 0xae35853500000035}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOR a0
    B.IOT mask=0001, <last>, ->T<64KB>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U32
        shape: [256, 64]
        pe_mask: 0001
        rows: |
          53 53 53
          53 53 53
- name: code 0 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x00086f93
  expect: {fault: IllegalInstruction}
- name: code 11 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000def93
  expect: {fault: IllegalInstruction}
- name: code 12 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000e6f93
  expect: {fault: IllegalInstruction}
- name: code 13 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000eef93
  expect: {fault: IllegalInstruction}
- name: code 14 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000f6f93
  expect: {fault: IllegalInstruction}
- name: code 15 with 0 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000fef93
  expect: {fault: IllegalInstruction}
- name: code 11 with 1 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000ddf93
  expect: {fault: IllegalInstruction}
- name: code 12 with 1 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000e5f93
  expect: {fault: IllegalInstruction}
- name: code 13 with 1 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000edf93
  expect: {fault: IllegalInstruction}
- name: code 14 with 1 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000f5f93
  expect: {fault: IllegalInstruction}
- name: code 15 with 1 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x000fdf93
  expect: {fault: IllegalInstruction}
- name: code 11 with 2 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x400dcf93
  expect: {fault: IllegalInstruction}
- name: code 12 with 2 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x400e4f93
  expect: {fault: IllegalInstruction}
- name: code 13 with 2 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x400ecf93
  expect: {fault: IllegalInstruction}
- name: code 14 with 2 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x400f4f93
  expect: {fault: IllegalInstruction}
- name: code 15 with 2 sources
  breaks: field-not-reserved
  run: BSTART.VEC TADD, U32; 0x400fcf93
  expect: {fault: IllegalInstruction}
