id: PTO-AVS-SCALAR-HL-CCATW-SHIFT-001
summary: "HL.CCATW: joined"
instruction: HL.CCATW
origin: avs fill, with the model's results
rule: SrcL stands above SrcR, zeros come in, and the low half is the first result
given: {sp: 0x3bdde2fd9076c9f9, a0: 0xe9d6a7856122a881}
expect: {}
cases:
- name: by 0 to 8
  run: |
    hl.ccatw sp, a0, 0, ->a1, a2
    hl.ccatw sp, a0, 1, ->a3, a4
    hl.ccatw sp, a0, 2, ->a5, a6
    hl.ccatw sp, a0, 3, ->a7, ra
    hl.ccatw sp, a0, 4, ->s0, s1
    hl.ccatw sp, a0, 5, ->s2, s3
    hl.ccatw sp, a0, 6, ->s4, s5
    hl.ccatw sp, a0, 7, ->s6, s7
    hl.ccatw sp, a0, 8, ->s8, x0
  expect: {a1: 0x6122a881, a2: 0xffffffff9076c9f9, a3: 0xffffffffb0915440, a4: 0x483b64fc, a5: 0x5848aa20, a6: 0x241db27e, a7: 0x2c245510, ra: 0x120ed93f, s0: 0xffffffff96122a88, s1: 0x9076c9f, s2: 0xffffffffcb091544, s3: 0x483b64f, s4: 0xffffffffe5848aa2, s5: 0x241db27, s6: 0xfffffffff2c24551, s7: 0x120ed93, s8: 0xfffffffff96122a8, x0: 0x9076c9}
- name: by 9 to 17
  run: |
    hl.ccatw sp, a0, 9, ->a1, a2
    hl.ccatw sp, a0, 10, ->a3, a4
    hl.ccatw sp, a0, 11, ->a5, a6
    hl.ccatw sp, a0, 12, ->a7, ra
    hl.ccatw sp, a0, 13, ->s0, s1
    hl.ccatw sp, a0, 14, ->s2, s3
    hl.ccatw sp, a0, 15, ->s4, s5
    hl.ccatw sp, a0, 16, ->s6, s7
    hl.ccatw sp, a0, 17, ->s8, x0
  expect: {a1: 0xfffffffffcb09154, a2: 0x483b64, a3: 0x7e5848aa, a4: 0x241db2, a5: 0x3f2c2455, a6: 0x120ed9, a7: 0xffffffff9f96122a, ra: 0x9076c, s0: 0x4fcb0915, s1: 0x483b6, s2: 0x27e5848a, s3: 0x241db, s4: 0xffffffff93f2c245, s5: 0x120ed, s6: 0xffffffffc9f96122, s7: 0x9076, s8: 0x64fcb091, x0: 0x483b}
- name: by 18 to 26
  run: |
    hl.ccatw sp, a0, 18, ->a1, a2
    hl.ccatw sp, a0, 19, ->a3, a4
    hl.ccatw sp, a0, 20, ->a5, a6
    hl.ccatw sp, a0, 21, ->a7, ra
    hl.ccatw sp, a0, 22, ->s0, s1
    hl.ccatw sp, a0, 23, ->s2, s3
    hl.ccatw sp, a0, 24, ->s4, s5
    hl.ccatw sp, a0, 25, ->s6, s7
    hl.ccatw sp, a0, 26, ->s8, x0
  expect: {a1: 0xffffffffb27e5848, a2: 0x241d, a3: 0xffffffffd93f2c24, a4: 0x120e, a5: 0x6c9f9612, a6: 0x907, a7: 0xffffffffb64fcb09, ra: 0x483, s0: 0xffffffffdb27e584, s1: 0x241, s2: 0xffffffffed93f2c2, s3: 0x120, s4: 0x76c9f961, s5: 0x90, s6: 0x3b64fcb0, s7: 72, s8: 0x1db27e58, x0: 36}
- name: by 27 to 35
  run: |
    hl.ccatw sp, a0, 27, ->a1, a2
    hl.ccatw sp, a0, 28, ->a3, a4
    hl.ccatw sp, a0, 29, ->a5, a6
    hl.ccatw sp, a0, 30, ->a7, ra
    hl.ccatw sp, a0, 31, ->s0, s1
    hl.ccatw sp, a0, 32, ->s2, s3
    hl.ccatw sp, a0, 33, ->s4, s5
    hl.ccatw sp, a0, 34, ->s6, s7
    hl.ccatw sp, a0, 35, ->s8, x0
  expect: {a1: 0xed93f2c, a2: 18, a3: 0x76c9f96, a4: 9, a5: 0xffffffff83b64fcb, a6: 4, a7: 0x41db27e5, ra: 2, s0: 0x20ed93f2, s1: 1, s2: 0xffffffff9076c9f9, s4: 0x483b64fc, s6: 0x241db27e, s8: 0x120ed93f}
- name: by 36 to 44
  run: |
    hl.ccatw sp, a0, 36, ->a1, a2
    hl.ccatw sp, a0, 37, ->a3, a4
    hl.ccatw sp, a0, 38, ->a5, a6
    hl.ccatw sp, a0, 39, ->a7, ra
    hl.ccatw sp, a0, 40, ->s0, s1
    hl.ccatw sp, a0, 41, ->s2, s3
    hl.ccatw sp, a0, 42, ->s4, s5
    hl.ccatw sp, a0, 43, ->s6, s7
    hl.ccatw sp, a0, 44, ->s8, x0
  expect: {a1: 0x9076c9f, a3: 0x483b64f, a5: 0x241db27, a7: 0x120ed93, s0: 0x9076c9, s2: 0x483b64, s4: 0x241db2, s6: 0x120ed9, s8: 0x9076c}
- name: by 45 to 53
  run: |
    hl.ccatw sp, a0, 45, ->a1, a2
    hl.ccatw sp, a0, 46, ->a3, a4
    hl.ccatw sp, a0, 47, ->a5, a6
    hl.ccatw sp, a0, 48, ->a7, ra
    hl.ccatw sp, a0, 49, ->s0, s1
    hl.ccatw sp, a0, 50, ->s2, s3
    hl.ccatw sp, a0, 51, ->s4, s5
    hl.ccatw sp, a0, 52, ->s6, s7
    hl.ccatw sp, a0, 53, ->s8, x0
  expect: {a1: 0x483b6, a3: 0x241db, a5: 0x120ed, a7: 0x9076, s0: 0x483b, s2: 0x241d, s4: 0x120e, s6: 0x907, s8: 0x483}
- name: by 54 to 62
  run: |
    hl.ccatw sp, a0, 54, ->a1, a2
    hl.ccatw sp, a0, 55, ->a3, a4
    hl.ccatw sp, a0, 56, ->a5, a6
    hl.ccatw sp, a0, 57, ->a7, ra
    hl.ccatw sp, a0, 58, ->s0, s1
    hl.ccatw sp, a0, 59, ->s2, s3
    hl.ccatw sp, a0, 60, ->s4, s5
    hl.ccatw sp, a0, 61, ->s6, s7
    hl.ccatw sp, a0, 62, ->s8, x0
  expect: {a1: 0x241, a3: 0x120, a5: 0x90, a7: 72, s0: 36, s2: 18, s4: 9, s6: 4, s8: 2}
- name: by 63 to 71
  run: |
    hl.ccatw sp, a0, 63, ->a1, a2
    hl.ccatw sp, a0, 64, ->a3, a4
    hl.ccatw sp, a0, 65, ->a5, a6
    hl.ccatw sp, a0, 66, ->a7, ra
    hl.ccatw sp, a0, 67, ->s0, s1
    hl.ccatw sp, a0, 68, ->s2, s3
    hl.ccatw sp, a0, 69, ->s4, s5
    hl.ccatw sp, a0, 70, ->s6, s7
    hl.ccatw sp, a0, 71, ->s8, x0
  expect: {a1: 1}
- name: by 72 to 80
  run: |
    hl.ccatw sp, a0, 72, ->a1, a2
    hl.ccatw sp, a0, 73, ->a3, a4
    hl.ccatw sp, a0, 74, ->a5, a6
    hl.ccatw sp, a0, 75, ->a7, ra
    hl.ccatw sp, a0, 76, ->s0, s1
    hl.ccatw sp, a0, 77, ->s2, s3
    hl.ccatw sp, a0, 78, ->s4, s5
    hl.ccatw sp, a0, 79, ->s6, s7
    hl.ccatw sp, a0, 80, ->s8, x0
- name: by 81 to 89
  run: |
    hl.ccatw sp, a0, 81, ->a1, a2
    hl.ccatw sp, a0, 82, ->a3, a4
    hl.ccatw sp, a0, 83, ->a5, a6
    hl.ccatw sp, a0, 84, ->a7, ra
    hl.ccatw sp, a0, 85, ->s0, s1
    hl.ccatw sp, a0, 86, ->s2, s3
    hl.ccatw sp, a0, 87, ->s4, s5
    hl.ccatw sp, a0, 88, ->s6, s7
    hl.ccatw sp, a0, 89, ->s8, x0
- name: by 90 to 98
  run: |
    hl.ccatw sp, a0, 90, ->a1, a2
    hl.ccatw sp, a0, 91, ->a3, a4
    hl.ccatw sp, a0, 92, ->a5, a6
    hl.ccatw sp, a0, 93, ->a7, ra
    hl.ccatw sp, a0, 94, ->s0, s1
    hl.ccatw sp, a0, 95, ->s2, s3
    hl.ccatw sp, a0, 96, ->s4, s5
    hl.ccatw sp, a0, 97, ->s6, s7
    hl.ccatw sp, a0, 98, ->s8, x0
- name: by 99 to 107
  run: |
    hl.ccatw sp, a0, 99, ->a1, a2
    hl.ccatw sp, a0, 100, ->a3, a4
    hl.ccatw sp, a0, 101, ->a5, a6
    hl.ccatw sp, a0, 102, ->a7, ra
    hl.ccatw sp, a0, 103, ->s0, s1
    hl.ccatw sp, a0, 104, ->s2, s3
    hl.ccatw sp, a0, 105, ->s4, s5
    hl.ccatw sp, a0, 106, ->s6, s7
    hl.ccatw sp, a0, 107, ->s8, x0
- name: by 108 to 116
  run: |
    hl.ccatw sp, a0, 108, ->a1, a2
    hl.ccatw sp, a0, 109, ->a3, a4
    hl.ccatw sp, a0, 110, ->a5, a6
    hl.ccatw sp, a0, 111, ->a7, ra
    hl.ccatw sp, a0, 112, ->s0, s1
    hl.ccatw sp, a0, 113, ->s2, s3
    hl.ccatw sp, a0, 114, ->s4, s5
    hl.ccatw sp, a0, 115, ->s6, s7
    hl.ccatw sp, a0, 116, ->s8, x0
- name: by 117 to 125
  run: |
    hl.ccatw sp, a0, 117, ->a1, a2
    hl.ccatw sp, a0, 118, ->a3, a4
    hl.ccatw sp, a0, 119, ->a5, a6
    hl.ccatw sp, a0, 120, ->a7, ra
    hl.ccatw sp, a0, 121, ->s0, s1
    hl.ccatw sp, a0, 122, ->s2, s3
    hl.ccatw sp, a0, 123, ->s4, s5
    hl.ccatw sp, a0, 124, ->s6, s7
    hl.ccatw sp, a0, 125, ->s8, x0
- name: by 126 to 127
  run: hl.ccatw sp, a0, 126, ->a1, a2; hl.ccatw sp, a0, 127, ->a3, a4
- name: the complement, by 0 to 33
  given: {sp: 0xbb5229516f893606, a0: 0x56ab3c7f9edd577e}
  run: hl.ccatw sp, a0, 0, ->a1, a2; hl.ccatw sp, a0, 1, ->a3, a4; hl.ccatw sp, a0, 31, ->a5, a6; hl.ccatw sp, a0, 32, ->a7, ra; hl.ccatw sp, a0, 33, ->s0, s1
  expect: {a1: 0xffffffff9edd577e, a2: 0x6f893606, a3: 0x4f6eabbf, a4: 0x37c49b03, a5: 0xffffffffdf126c0d, a7: 0x6f893606, s0: 0x37c49b03}
