id: PTO-AVS-SCALAR-SLLI-MAXIMUM-001
summary: "SLLI: amounts"
instruction: SLLI
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x94f3b3e0d4690feb}
run: |
  slli sp, 1, ->a0
  slli sp, 2, ->a1
  slli sp, 3, ->a2
  slli sp, 4, ->a3
  slli sp, 5, ->a4
  slli sp, 6, ->a5
  slli sp, 7, ->a6
  slli sp, 8, ->a7
  slli sp, 9, ->ra
  slli sp, 10, ->s0
  slli sp, 11, ->s1
  slli sp, 12, ->s2
  slli sp, 13, ->s3
  slli sp, 14, ->s4
  slli sp, 15, ->s5
  slli sp, 16, ->s6
  slli sp, 17, ->s7
  slli sp, 18, ->s8
  slli sp, 19, ->x0
  slli sp, 20, ->x1
  slli sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0x8000000000000000, a3: 0x80000000}
  run: slli sp, 63, ->a0; slli a1, 63, ->a2; slli a3, 1, ->a4; slli a5, 8, ->a6
  expect: {a0: 0x8000000000000000, a4: 0x100000000}
- name: negative, by 1 to 21
  expect: {a0: 0x29e767c1a8d21fd6, a1: 0x53cecf8351a43fac, a2: 0xa79d9f06a3487f58, a3: 0x4f3b3e0d4690feb0, a4: 0x9e767c1a8d21fd60, a5: 0x3cecf8351a43fac0, a6: 0x79d9f06a3487f580, a7: 0xf3b3e0d4690feb00, ra: 0xe767c1a8d21fd600, s0: 0xcecf8351a43fac00, s1: 0x9d9f06a3487f5800, s2: 0x3b3e0d4690feb000, s3: 0x767c1a8d21fd6000, s4: 0xecf8351a43fac000, s5: 0xd9f06a3487f58000, s6: 0xb3e0d4690feb0000, s7: 0x67c1a8d21fd60000, s8: 0xcf8351a43fac0000, x0: 0x9f06a3487f580000, x1: 0x3e0d4690feb00000, x2: 0x7c1a8d21fd600000}
- name: negative, by 22 to 42
  run: &run1 |
    slli sp, 22, ->a0
    slli sp, 23, ->a1
    slli sp, 24, ->a2
    slli sp, 25, ->a3
    slli sp, 26, ->a4
    slli sp, 27, ->a5
    slli sp, 28, ->a6
    slli sp, 29, ->a7
    slli sp, 30, ->ra
    slli sp, 31, ->s0
    slli sp, 32, ->s1
    slli sp, 33, ->s2
    slli sp, 34, ->s3
    slli sp, 35, ->s4
    slli sp, 36, ->s5
    slli sp, 37, ->s6
    slli sp, 38, ->s7
    slli sp, 39, ->s8
    slli sp, 40, ->x0
    slli sp, 41, ->x1
    slli sp, 42, ->x2
  expect: {a0: 0xf8351a43fac00000, a1: 0xf06a3487f5800000, a2: 0xe0d4690feb000000, a3: 0xc1a8d21fd6000000, a4: 0x8351a43fac000000, a5: 0x6a3487f58000000, a6: 0xd4690feb0000000, a7: 0x1a8d21fd60000000, ra: 0x351a43fac0000000, s0: 0x6a3487f580000000, s1: 0xd4690feb00000000, s2: 0xa8d21fd600000000, s3: 0x51a43fac00000000, s4: 0xa3487f5800000000, s5: 0x4690feb000000000, s6: 0x8d21fd6000000000, s7: 0x1a43fac000000000, s8: 0x3487f58000000000, x0: 0x690feb0000000000, x1: 0xd21fd60000000000, x2: 0xa43fac0000000000}
- name: negative, by 43 to 63
  run: &run2 |
    slli sp, 43, ->a0
    slli sp, 44, ->a1
    slli sp, 45, ->a2
    slli sp, 46, ->a3
    slli sp, 47, ->a4
    slli sp, 48, ->a5
    slli sp, 49, ->a6
    slli sp, 50, ->a7
    slli sp, 51, ->ra
    slli sp, 52, ->s0
    slli sp, 53, ->s1
    slli sp, 54, ->s2
    slli sp, 55, ->s3
    slli sp, 56, ->s4
    slli sp, 57, ->s5
    slli sp, 58, ->s6
    slli sp, 59, ->s7
    slli sp, 60, ->s8
    slli sp, 61, ->x0
    slli sp, 62, ->x1
    slli sp, 63, ->x2
  expect: {a0: 0x487f580000000000, a1: 0x90feb00000000000, a2: 0x21fd600000000000, a3: 0x43fac00000000000, a4: 0x87f5800000000000, a5: 0xfeb000000000000, a6: 0x1fd6000000000000, a7: 0x3fac000000000000, ra: 0x7f58000000000000, s0: 0xfeb0000000000000, s1: 0xfd60000000000000, s2: 0xfac0000000000000, s3: 0xf580000000000000, s4: 0xeb00000000000000, s5: 0xd600000000000000, s6: 0xac00000000000000, s7: 0x5800000000000000, s8: 0xb000000000000000, x0: 0x6000000000000000, x1: 0xc000000000000000, x2: 0x8000000000000000}
- name: positive, by 1 to 21
  given: {sp: 0x6b0c4c1f2b96f014}
  expect: {a0: 0xd618983e572de028, a1: 0xac31307cae5bc050, a2: 0x586260f95cb780a0, a3: 0xb0c4c1f2b96f0140, a4: 0x618983e572de0280, a5: 0xc31307cae5bc0500, a6: 0x86260f95cb780a00, a7: 0xc4c1f2b96f01400, ra: 0x18983e572de02800, s0: 0x31307cae5bc05000, s1: 0x6260f95cb780a000, s2: 0xc4c1f2b96f014000, s3: 0x8983e572de028000, s4: 0x1307cae5bc050000, s5: 0x260f95cb780a0000, s6: 0x4c1f2b96f0140000, s7: 0x983e572de0280000, s8: 0x307cae5bc0500000, x0: 0x60f95cb780a00000, x1: 0xc1f2b96f01400000, x2: 0x83e572de02800000}
- name: positive, by 22 to 42
  given: {sp: 0x6b0c4c1f2b96f014}
  run: *run1
  expect: {a0: 0x7cae5bc05000000, a1: 0xf95cb780a000000, a2: 0x1f2b96f014000000, a3: 0x3e572de028000000, a4: 0x7cae5bc050000000, a5: 0xf95cb780a0000000, a6: 0xf2b96f0140000000, a7: 0xe572de0280000000, ra: 0xcae5bc0500000000, s0: 0x95cb780a00000000, s1: 0x2b96f01400000000, s2: 0x572de02800000000, s3: 0xae5bc05000000000, s4: 0x5cb780a000000000, s5: 0xb96f014000000000, s6: 0x72de028000000000, s7: 0xe5bc050000000000, s8: 0xcb780a0000000000, x0: 0x96f0140000000000, x1: 0x2de0280000000000, x2: 0x5bc0500000000000}
- name: positive, by 43 to 63
  given: {sp: 0x6b0c4c1f2b96f014}
  run: *run2
  expect: {a0: 0xb780a00000000000, a1: 0x6f01400000000000, a2: 0xde02800000000000, a3: 0xbc05000000000000, a4: 0x780a000000000000, a5: 0xf014000000000000, a6: 0xe028000000000000, a7: 0xc050000000000000, ra: 0x80a0000000000000, s0: 0x140000000000000, s1: 0x280000000000000, s2: 0x500000000000000, s3: 0xa00000000000000, s4: 0x1400000000000000, s5: 0x2800000000000000, s6: 0x5000000000000000, s7: 0xa000000000000000, s8: 0x4000000000000000, x0: 0x8000000000000000}
