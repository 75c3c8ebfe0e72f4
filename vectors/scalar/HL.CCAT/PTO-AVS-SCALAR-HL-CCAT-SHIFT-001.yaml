id: PTO-AVS-SCALAR-HL-CCAT-SHIFT-001
summary: "HL.CCAT: joined"
instruction: HL.CCAT
origin: avs fill, with the model's results
rule: SrcL stands above SrcR, zeros come in, and the low half is the first result
given: {sp: 0xa655c64cff7c1aa1, a0: 0x442c5990fdfa1347}
cases:
- name: by 0 to 8
  run: |
    hl.ccat sp, a0, 0, ->a1, a2
    hl.ccat sp, a0, 1, ->a3, a4
    hl.ccat sp, a0, 2, ->a5, a6
    hl.ccat sp, a0, 3, ->a7, ra
    hl.ccat sp, a0, 4, ->s0, s1
    hl.ccat sp, a0, 5, ->s2, s3
    hl.ccat sp, a0, 6, ->s4, s5
    hl.ccat sp, a0, 7, ->s6, s7
    hl.ccat sp, a0, 8, ->s8, x0
  expect: {a1: 0x442c5990fdfa1347, a2: 0xa655c64cff7c1aa1, a3: 0xa2162cc87efd09a3, a4: 0x532ae3267fbe0d50, a5: 0x510b16643f7e84d1, a6: 0x299571933fdf06a8, a7: 0x28858b321fbf4268, ra: 0x14cab8c99fef8354, s0: 0x1442c5990fdfa134, s1: 0xa655c64cff7c1aa, s2: 0xa2162cc87efd09a, s3: 0x532ae3267fbe0d5, s4: 0x8510b16643f7e84d, s5: 0x299571933fdf06a, s6: 0x428858b321fbf426, s7: 0x14cab8c99fef835, s8: 0xa1442c5990fdfa13, x0: 0xa655c64cff7c1a}
- name: by 9 to 17
  run: |
    hl.ccat sp, a0, 9, ->a1, a2
    hl.ccat sp, a0, 10, ->a3, a4
    hl.ccat sp, a0, 11, ->a5, a6
    hl.ccat sp, a0, 12, ->a7, ra
    hl.ccat sp, a0, 13, ->s0, s1
    hl.ccat sp, a0, 14, ->s2, s3
    hl.ccat sp, a0, 15, ->s4, s5
    hl.ccat sp, a0, 16, ->s6, s7
    hl.ccat sp, a0, 17, ->s8, x0
  expect: {a1: 0x50a2162cc87efd09, a2: 0x532ae3267fbe0d, a3: 0xa8510b16643f7e84, a4: 0x299571933fdf06, a5: 0x5428858b321fbf42, a6: 0x14cab8c99fef83, a7: 0xaa1442c5990fdfa1, ra: 0xa655c64cff7c1, s0: 0xd50a2162cc87efd0, s1: 0x532ae3267fbe0, s2: 0x6a8510b16643f7e8, s3: 0x299571933fdf0, s4: 0x35428858b321fbf4, s5: 0x14cab8c99fef8, s6: 0x1aa1442c5990fdfa, s7: 0xa655c64cff7c, s8: 0xd50a2162cc87efd, x0: 0x532ae3267fbe}
- name: by 18 to 26
  run: |
    hl.ccat sp, a0, 18, ->a1, a2
    hl.ccat sp, a0, 19, ->a3, a4
    hl.ccat sp, a0, 20, ->a5, a6
    hl.ccat sp, a0, 21, ->a7, ra
    hl.ccat sp, a0, 22, ->s0, s1
    hl.ccat sp, a0, 23, ->s2, s3
    hl.ccat sp, a0, 24, ->s4, s5
    hl.ccat sp, a0, 25, ->s6, s7
    hl.ccat sp, a0, 26, ->s8, x0
  expect: {a1: 0x6a8510b16643f7e, a2: 0x299571933fdf, a3: 0x835428858b321fbf, a4: 0x14cab8c99fef, a5: 0xc1aa1442c5990fdf, a6: 0xa655c64cff7, a7: 0xe0d50a2162cc87ef, ra: 0x532ae3267fb, s0: 0xf06a8510b16643f7, s1: 0x299571933fd, s2: 0xf835428858b321fb, s3: 0x14cab8c99fe, s4: 0x7c1aa1442c5990fd, s5: 0xa655c64cff, s6: 0xbe0d50a2162cc87e, s7: 0x532ae3267f, s8: 0xdf06a8510b16643f, x0: 0x299571933f}
- name: by 27 to 35
  run: |
    hl.ccat sp, a0, 27, ->a1, a2
    hl.ccat sp, a0, 28, ->a3, a4
    hl.ccat sp, a0, 29, ->a5, a6
    hl.ccat sp, a0, 30, ->a7, ra
    hl.ccat sp, a0, 31, ->s0, s1
    hl.ccat sp, a0, 32, ->s2, s3
    hl.ccat sp, a0, 33, ->s4, s5
    hl.ccat sp, a0, 34, ->s6, s7
    hl.ccat sp, a0, 35, ->s8, x0
  expect: {a1: 0xef835428858b321f, a2: 0x14cab8c99f, a3: 0xf7c1aa1442c5990f, a4: 0xa655c64cf, a5: 0xfbe0d50a2162cc87, a6: 0x532ae3267, a7: 0xfdf06a8510b16643, ra: 0x299571933, s0: 0xfef835428858b321, s1: 0x14cab8c99, s2: 0xff7c1aa1442c5990, s3: 0xa655c64c, s4: 0x7fbe0d50a2162cc8, s5: 0x532ae326, s6: 0x3fdf06a8510b1664, s7: 0x29957193, s8: 0x9fef835428858b32, x0: 0x14cab8c9}
- name: by 36 to 44
  run: |
    hl.ccat sp, a0, 36, ->a1, a2
    hl.ccat sp, a0, 37, ->a3, a4
    hl.ccat sp, a0, 38, ->a5, a6
    hl.ccat sp, a0, 39, ->a7, ra
    hl.ccat sp, a0, 40, ->s0, s1
    hl.ccat sp, a0, 41, ->s2, s3
    hl.ccat sp, a0, 42, ->s4, s5
    hl.ccat sp, a0, 43, ->s6, s7
    hl.ccat sp, a0, 44, ->s8, x0
  expect: {a1: 0xcff7c1aa1442c599, a2: 0xa655c64, a3: 0x67fbe0d50a2162cc, a4: 0x532ae32, a5: 0x33fdf06a8510b166, a6: 0x2995719, a7: 0x99fef835428858b3, ra: 0x14cab8c, s0: 0x4cff7c1aa1442c59, s1: 0xa655c6, s2: 0x267fbe0d50a2162c, s3: 0x532ae3, s4: 0x933fdf06a8510b16, s5: 0x299571, s6: 0xc99fef835428858b, s7: 0x14cab8, s8: 0x64cff7c1aa1442c5, x0: 0xa655c}
- name: by 45 to 53
  run: |
    hl.ccat sp, a0, 45, ->a1, a2
    hl.ccat sp, a0, 46, ->a3, a4
    hl.ccat sp, a0, 47, ->a5, a6
    hl.ccat sp, a0, 48, ->a7, ra
    hl.ccat sp, a0, 49, ->s0, s1
    hl.ccat sp, a0, 50, ->s2, s3
    hl.ccat sp, a0, 51, ->s4, s5
    hl.ccat sp, a0, 52, ->s6, s7
    hl.ccat sp, a0, 53, ->s8, x0
  expect: {a1: 0x3267fbe0d50a2162, a2: 0x532ae, a3: 0x1933fdf06a8510b1, a4: 0x29957, a5: 0x8c99fef835428858, a6: 0x14cab, a7: 0xc64cff7c1aa1442c, ra: 0xa655, s0: 0xe3267fbe0d50a216, s1: 0x532a, s2: 0x71933fdf06a8510b, s3: 0x2995, s4: 0xb8c99fef83542885, s5: 0x14ca, s6: 0x5c64cff7c1aa1442, s7: 0xa65, s8: 0xae3267fbe0d50a21, x0: 0x532}
- name: by 54 to 62
  run: |
    hl.ccat sp, a0, 54, ->a1, a2
    hl.ccat sp, a0, 55, ->a3, a4
    hl.ccat sp, a0, 56, ->a5, a6
    hl.ccat sp, a0, 57, ->a7, ra
    hl.ccat sp, a0, 58, ->s0, s1
    hl.ccat sp, a0, 59, ->s2, s3
    hl.ccat sp, a0, 60, ->s4, s5
    hl.ccat sp, a0, 61, ->s6, s7
    hl.ccat sp, a0, 62, ->s8, x0
  expect: {a1: 0x571933fdf06a8510, a2: 0x299, a3: 0xab8c99fef8354288, a4: 0x14c, a5: 0x55c64cff7c1aa144, a6: 0xa6, a7: 0x2ae3267fbe0d50a2, ra: 83, s0: 0x9571933fdf06a851, s1: 41, s2: 0xcab8c99fef835428, s3: 20, s4: 0x655c64cff7c1aa14, s5: 10, s6: 0x32ae3267fbe0d50a, s7: 5, s8: 0x99571933fdf06a85, x0: 2}
- name: by 63 to 71
  run: |
    hl.ccat sp, a0, 63, ->a1, a2
    hl.ccat sp, a0, 64, ->a3, a4
    hl.ccat sp, a0, 65, ->a5, a6
    hl.ccat sp, a0, 66, ->a7, ra
    hl.ccat sp, a0, 67, ->s0, s1
    hl.ccat sp, a0, 68, ->s2, s3
    hl.ccat sp, a0, 69, ->s4, s5
    hl.ccat sp, a0, 70, ->s6, s7
    hl.ccat sp, a0, 71, ->s8, x0
  expect: {a1: 0x4cab8c99fef83542, a2: 1, a3: 0xa655c64cff7c1aa1, a5: 0x532ae3267fbe0d50, a7: 0x299571933fdf06a8, s0: 0x14cab8c99fef8354, s2: 0xa655c64cff7c1aa, s4: 0x532ae3267fbe0d5, s6: 0x299571933fdf06a, s8: 0x14cab8c99fef835}
- name: by 72 to 80
  run: |
    hl.ccat sp, a0, 72, ->a1, a2
    hl.ccat sp, a0, 73, ->a3, a4
    hl.ccat sp, a0, 74, ->a5, a6
    hl.ccat sp, a0, 75, ->a7, ra
    hl.ccat sp, a0, 76, ->s0, s1
    hl.ccat sp, a0, 77, ->s2, s3
    hl.ccat sp, a0, 78, ->s4, s5
    hl.ccat sp, a0, 79, ->s6, s7
    hl.ccat sp, a0, 80, ->s8, x0
  expect: {a1: 0xa655c64cff7c1a, a3: 0x532ae3267fbe0d, a5: 0x299571933fdf06, a7: 0x14cab8c99fef83, s0: 0xa655c64cff7c1, s2: 0x532ae3267fbe0, s4: 0x299571933fdf0, s6: 0x14cab8c99fef8, s8: 0xa655c64cff7c}
- name: by 81 to 89
  run: |
    hl.ccat sp, a0, 81, ->a1, a2
    hl.ccat sp, a0, 82, ->a3, a4
    hl.ccat sp, a0, 83, ->a5, a6
    hl.ccat sp, a0, 84, ->a7, ra
    hl.ccat sp, a0, 85, ->s0, s1
    hl.ccat sp, a0, 86, ->s2, s3
    hl.ccat sp, a0, 87, ->s4, s5
    hl.ccat sp, a0, 88, ->s6, s7
    hl.ccat sp, a0, 89, ->s8, x0
  expect: {a1: 0x532ae3267fbe, a3: 0x299571933fdf, a5: 0x14cab8c99fef, a7: 0xa655c64cff7, s0: 0x532ae3267fb, s2: 0x299571933fd, s4: 0x14cab8c99fe, s6: 0xa655c64cff, s8: 0x532ae3267f}
- name: by 90 to 98
  run: |
    hl.ccat sp, a0, 90, ->a1, a2
    hl.ccat sp, a0, 91, ->a3, a4
    hl.ccat sp, a0, 92, ->a5, a6
    hl.ccat sp, a0, 93, ->a7, ra
    hl.ccat sp, a0, 94, ->s0, s1
    hl.ccat sp, a0, 95, ->s2, s3
    hl.ccat sp, a0, 96, ->s4, s5
    hl.ccat sp, a0, 97, ->s6, s7
    hl.ccat sp, a0, 98, ->s8, x0
  expect: {a1: 0x299571933f, a3: 0x14cab8c99f, a5: 0xa655c64cf, a7: 0x532ae3267, s0: 0x299571933, s2: 0x14cab8c99, s4: 0xa655c64c, s6: 0x532ae326, s8: 0x29957193}
- name: by 99 to 107
  run: |
    hl.ccat sp, a0, 99, ->a1, a2
    hl.ccat sp, a0, 100, ->a3, a4
    hl.ccat sp, a0, 101, ->a5, a6
    hl.ccat sp, a0, 102, ->a7, ra
    hl.ccat sp, a0, 103, ->s0, s1
    hl.ccat sp, a0, 104, ->s2, s3
    hl.ccat sp, a0, 105, ->s4, s5
    hl.ccat sp, a0, 106, ->s6, s7
    hl.ccat sp, a0, 107, ->s8, x0
  expect: {a1: 0x14cab8c9, a3: 0xa655c64, a5: 0x532ae32, a7: 0x2995719, s0: 0x14cab8c, s2: 0xa655c6, s4: 0x532ae3, s6: 0x299571, s8: 0x14cab8}
- name: by 108 to 116
  run: |
    hl.ccat sp, a0, 108, ->a1, a2
    hl.ccat sp, a0, 109, ->a3, a4
    hl.ccat sp, a0, 110, ->a5, a6
    hl.ccat sp, a0, 111, ->a7, ra
    hl.ccat sp, a0, 112, ->s0, s1
    hl.ccat sp, a0, 113, ->s2, s3
    hl.ccat sp, a0, 114, ->s4, s5
    hl.ccat sp, a0, 115, ->s6, s7
    hl.ccat sp, a0, 116, ->s8, x0
  expect: {a1: 0xa655c, a3: 0x532ae, a5: 0x29957, a7: 0x14cab, s0: 0xa655, s2: 0x532a, s4: 0x2995, s6: 0x14ca, s8: 0xa65}
- name: by 117 to 125
  run: |
    hl.ccat sp, a0, 117, ->a1, a2
    hl.ccat sp, a0, 118, ->a3, a4
    hl.ccat sp, a0, 119, ->a5, a6
    hl.ccat sp, a0, 120, ->a7, ra
    hl.ccat sp, a0, 121, ->s0, s1
    hl.ccat sp, a0, 122, ->s2, s3
    hl.ccat sp, a0, 123, ->s4, s5
    hl.ccat sp, a0, 124, ->s6, s7
    hl.ccat sp, a0, 125, ->s8, x0
  expect: {a1: 0x532, a3: 0x299, a5: 0x14c, a7: 0xa6, s0: 83, s2: 41, s4: 20, s6: 10, s8: 5}
- name: by 126 to 127
  run: hl.ccat sp, a0, 126, ->a1, a2; hl.ccat sp, a0, 127, ->a3, a4
  expect: {a1: 2, a3: 1}
- name: the complement, by 0 to 65
  given: {sp: 0x59aa39b30083e55e, a0: 0xbbd3a66f0205ecb8}
  run: hl.ccat sp, a0, 0, ->a1, a2; hl.ccat sp, a0, 1, ->a3, a4; hl.ccat sp, a0, 63, ->a5, a6; hl.ccat sp, a0, 64, ->a7, ra; hl.ccat sp, a0, 65, ->s0, s1
  expect: {a1: 0xbbd3a66f0205ecb8, a2: 0x59aa39b30083e55e, a3: 0x5de9d3378102f65c, a4: 0x2cd51cd98041f2af, a5: 0xb35473660107cabd, a7: 0x59aa39b30083e55e, s0: 0x2cd51cd98041f2af}
