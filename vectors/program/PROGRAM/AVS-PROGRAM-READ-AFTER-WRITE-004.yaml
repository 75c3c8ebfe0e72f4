id: AVS-PROGRAM-READ-AFTER-WRITE-004
summary: "PROGRAM: after other units"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A source has what the latest instruction to write it made, however long that takes
expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
cases:
- name: an atomic as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 1dcfd70fec366bb6, 0x440: 94cd4c33bbd443a5, 0x480: 36e04c2efa2824b7, 0x4c0: 8c12bc2ea27be3a0}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    add a0, a2, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb66b36ec0fd7cf1d, a3: 0xb66b36ec0fd7cf20, a4: 0xa543d4bb334ccd94, a6: 0xa543d4bb334ccd97, a7: 0xb72428fa2e4ce036, s1: 0xb72428fa2e4ce039, s2: 0xa0e37ba22ebc128c, s4: 0xa0e37ba22ebc128f, x3: 6, memory: {0x400: 20, 0x440: 97, 0x480: 39, 0x4c0: 8f}}
- name: an atomic as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 4a13d03221f037b3, 0x440: 6c22f4135a31babd, 0x480: ecabc6af21006eaa, 0x4c0: 77b45ff782affdb9}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    add a0, a2, ->s1
    addi x3, 1, ->x3
    add a3, a2, ->s2
    addi x3, 1, ->x3
    add a5, a2, ->s3
    addi x3, 1, ->x3
    add a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb337f02132d0134a, a3: 0xbdba315a13f4226c, a5: 0xaa6e0021afc6abec, a7: 0xb9fdaf82f75fb477, s1: 0xb337f02132d0134d, s2: 0xbdba315a13f4226f, s3: 0xaa6e0021afc6abef, s4: 0xb9fdaf82f75fb47a, x3: 4, memory: {0x400: 4d, 0x440: 6f, 0x480: ef, 0x4c0: 7a}}
- name: an atomic as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ee9c0e135093adae, 0x440: 02ed15d4b2f41ca1, 0x480: 59c5b96f52f46cb4, 0x4c0: dec7daf335839fa3}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    ld.add [a5], a2, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xaead9350130e9cee, a3: 0xaead9350130e9cf1, a4: 0xa11cf4b2d415ed02, a6: 0xa11cf4b2d415ed05, a7: 0xb46cf4526fb9c559, s1: 0xb46cf4526fb9c55c, s2: 0xa39f8335f3dac7de, s4: 0xa39f8335f3dac7e1, x3: 79, memory: {0x400: f1, 0x440: 05, 0x480: 5c, 0x4c0: e1}}
- name: an atomic as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: bbaa84f9270aabad, 0x440: 07aa4e4c81d2c2bc, 0x480: 955fc6515b93aea4, 0x4c0: 2c257a58dcad8aac}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sub a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xadab0a27f984aabb, a3: 0x5254f5d8067b5548, a4: 0xbcc2d2814c4eaa07, a6: 0x433d2d7eb3b155fc, a7: 0xa4ae935b51c65f95, s1: 0x5b516ca4ae39a06e, s2: 0xac8aaddc587a252c, s4: 0x53755223a785dad7, x3: 6, memory: {0x400: be, 0x440: 0a, 0x480: 98, 0x4c0: 2f}}
- name: an atomic as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 51c123b3ca0889a8, 0x440: 79f8e0b6a81966a3, 0x480: 7da38109f1c27bab, 0x4c0: a626866bcf3597b4}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sub a2, a0, ->s1
    addi x3, 1, ->x3
    sub a2, a3, ->s2
    addi x3, 1, ->x3
    sub a2, a5, ->s3
    addi x3, 1, ->x3
    sub a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xa88908cab323c151, a3: 0xa36619a8b6e0f879, a5: 0xab7bc2f10981a37d, a7: 0xb49735cf6b8626a6, s1: 0x5776f7354cdc3eb2, s2: 0x5c99e657491f078a, s3: 0x54843d0ef67e5c86, s4: 0x4b68ca309479d95d, x3: 4, memory: {0x400: 54, 0x440: 7c, 0x480: 80, 0x4c0: a9}}
- name: an atomic as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f359c4b48fa5debb, 0x440: 4f7b08d763e846a3, 0x480: cb1bc09561ccacab, 0x4c0: 9b9eed03c2335eba}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sll a0, a2, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbbdea58fb4c459f3, a3: 0xdef52c7da622cf98, a4: 0xa346e863d7087b4f, a6: 0x1a37431eb843da78, a7: 0xabaccc6195c01bcb, s1: 0x5d66630cae00de58, s2: 0xba5e33c203ed9e9b, s4: 0xd2f19e101f6cf4d8, x3: 6, memory: {0x400: f6, 0x440: 52, 0x480: ce, 0x4c0: 9e}}
- name: an atomic as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 54af0912bd6115b5, 0x440: 548998c62d213da8, 0x480: 28741ed897240aa9, 0x4c0: ae16761a95b491b5}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sll a0, a2, ->s1
    addi x3, 1, ->x3
    sll a3, a2, ->s2
    addi x3, 1, ->x3
    sll a5, a2, ->s3
    addi x3, 1, ->x3
    sll a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb51561bd1209af54, a3: 0xa83d212dc6988954, a5: 0xa90a2497d81e7428, a7: 0xb591b4951a7616ae, s1: 0xa8ab0de8904d7aa0, s2: 0x41e9096e34c44aa0, s3: 0x485124bec0f3a140, s4: 0xac8da4a8d3b0b570, x3: 4, memory: {0x400: 57, 0x440: 57, 0x480: 2b, 0x4c0: b1}}
- name: an atomic as a shift amount, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 02, 0x440: 03, 0x480: 02, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sll a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 12, a4: 3, a6: 24, a7: 2, s1: 12, s2: 4, s4: 48, x3: 6, memory: {0x400: 05, 0x440: 06, 0x480: 05, 0x4c0: 07}}
- name: an atomic as a shift amount, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 03, 0x440: 06, 0x480: 05, 0x4c0: 07}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sll a2, a0, ->s1
    addi x3, 1, ->x3
    sll a2, a3, ->s2
    addi x3, 1, ->x3
    sll a2, a5, ->s3
    addi x3, 1, ->x3
    sll a2, a7, ->s4
    C.BSTOP
  expect: {a0: 3, a3: 6, a5: 5, a7: 7, s1: 24, s2: 0xc0, s3: 96, s4: 0x180, x3: 4, memory: {0x400: 06, 0x440: 09, 0x480: 08, 0x4c0: 0a}}
- name: an atomic as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: baaf246750b428a0, 0x440: efa8d3b5e06e0ea0, 0x480: 041404b6e51e3da2, 0x4c0: 9b7acbf9c17103ab}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    bxu a0, 0, 63, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xa028b4506724afba, a3: 0x2028b4506724afba, a4: 0xa00e6ee0b5d3a8ef, a6: 0x200e6ee0b5d3a8ef, a7: 0xa23d1ee5b6041404, s1: 0x223d1ee5b6041404, s2: 0xab0371c1f9cb7a9b, s4: 0x2b0371c1f9cb7a9b, x3: 6, memory: {0x400: bd, 0x440: f2, 0x480: 07, 0x4c0: 9e}}
- name: an atomic as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 38c218264e1b59b8, 0x440: 2d08b19f6d9446b5, 0x480: 99f5ce14523357ac, 0x4c0: 9ca1f4b3166d83a1}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xb8591b4e2618c238, a3: 0xb546946d9fb1082d, a5: 0xac57335214cef599, a7: 0xa1836d16b3f4a19c, s1: 0x38591b4e2618c238, s2: 0x3546946d9fb1082d, s3: 0x2c57335214cef599, s4: 0x21836d16b3f4a19c, x3: 4, memory: {0x400: 3b, 0x440: 30, 0x480: 9c, 0x4c0: 9f}}
- name: an atomic as a predicate, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 03, 0x440: 03, 0x480: 07, 0x4c0: 06}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    csel a0, a2, zero, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 3, a3: 3, a4: 3, a6: 3, a7: 7, s1: 3, s2: 6, s4: 3, x3: 6, memory: {0x400: 06, 0x440: 06, 0x480: 0a, 0x4c0: 09}}
- name: an atomic as a predicate, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 06, 0x440: 05, 0x480: 02, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    csel a0, a2, zero, ->s1
    addi x3, 1, ->x3
    csel a3, a2, zero, ->s2
    addi x3, 1, ->x3
    csel a5, a2, zero, ->s3
    addi x3, 1, ->x3
    csel a7, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 6, a3: 5, a5: 2, a7: 4, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4, memory: {0x400: 09, 0x440: 08, 0x480: 05, 0x4c0: 07}}
- name: an atomic as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0x400, a2: 3, a3: 0xfff1, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    csel a0, a3, a2, ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    csel a5, a3, a2, ->a7
    ld.add [s1], a2, ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, a2, ->s2
    ld.add [s4], a2, ->s3
    (addi x3, 1, ->x3)*3
    csel s3, a3, a2, ->s5
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03}}
- name: an atomic as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0x400, a2: 3, a3: 5, a4: 0x440, a5: 5, a6: 0x480, a7: 5, s0: 0x4c0, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    csel a0, s1, a2, ->s2
    addi x3, 1, ->x3
    csel a3, s1, a2, ->s3
    addi x3, 1, ->x3
    csel a5, s1, a2, ->s4
    addi x3, 1, ->x3
    csel a7, s1, a2, ->s5
    C.BSTOP
  expect: {a0: 0, a3: 0, a5: 0, a7: 0, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03}}
- name: an atomic as a true choice, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 62333e9ab797a1b9, 0x440: 5a71f07586067aa8, 0x480: 49d8fd6e1affd5b2, 0x4c0: 2a95b4c8dc8410a1}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    csel a2, a0, zero, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb9a197b79a3e3362, a3: 0xb9a197b79a3e3362, a4: 0xa87a068675f0715a, a6: 0xa87a068675f0715a, a7: 0xb2d5ff1a6efdd849, s1: 0xb2d5ff1a6efdd849, s2: 0xa11084dcc8b4952a, s4: 0xa11084dcc8b4952a, x3: 6, memory: {0x400: 65, 0x440: 5d, 0x480: 4c, 0x4c0: 2d}}
- name: an atomic as a true choice, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 4b415bdfb0b978a3, 0x440: b3f9daa4bed4c6bf, 0x480: c40b16d3c86b78a5, 0x4c0: 4b56e7af7ab2b1a2}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    csel a2, a0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, a3, zero, ->s2
    addi x3, 1, ->x3
    csel a2, a5, zero, ->s3
    addi x3, 1, ->x3
    csel a2, a7, zero, ->s4
    C.BSTOP
  expect: {a0: 0xa378b9b0df5b414b, a3: 0xbfc6d4bea4daf9b3, a5: 0xa5786bc8d3160bc4, a7: 0xa2b1b27aafe7564b, s1: 0xa378b9b0df5b414b, s2: 0xbfc6d4bea4daf9b3, s3: 0xa5786bc8d3160bc4, s4: 0xa2b1b27aafe7564b, x3: 4, memory: {0x400: 4e, 0x440: b6, 0x480: c7, 0x4c0: 4e}}
- name: an atomic as a false choice, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 011803da4e435ea2, 0x440: 859777432b3235b9, 0x480: a2529ff4056b93b6, 0x4c0: 1cc35079288cd1b1}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    csel zero, a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa25e434eda031801, a3: 0xa25e434eda031801, a4: 0xb935322b43779785, a6: 0xb935322b43779785, a7: 0xb6936b05f49f52a2, s1: 0xb6936b05f49f52a2, s2: 0xb1d18c287950c31c, s4: 0xb1d18c287950c31c, x3: 6, memory: {0x400: 04, 0x440: 88, 0x480: a5, 0x4c0: 1f}}
- name: an atomic as a false choice, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: d4344a46d5d74bad, 0x440: 17c1b8e2b60129a2, 0x480: 8a188324708b4fac, 0x4c0: 9f0307d6dfaef1a3}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    csel zero, a2, a0, ->s1
    addi x3, 1, ->x3
    csel zero, a2, a3, ->s2
    addi x3, 1, ->x3
    csel zero, a2, a5, ->s3
    addi x3, 1, ->x3
    csel zero, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xad4bd7d5464a34d4, a3: 0xa22901b6e2b8c117, a5: 0xac4f8b702483188a, a7: 0xa3f1aedfd607039f, s1: 0xad4bd7d5464a34d4, s2: 0xa22901b6e2b8c117, s3: 0xac4f8b702483188a, s4: 0xa3f1aedfd607039f, x3: 4, memory: {0x400: d7, 0x440: 1a, 0x480: 8d, 0x4c0: a2}}
- name: an atomic as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0xbcca029cbf8c7076, a5: -91, a6: 0x440, a7: 0xa424bbbdc94eb3db, s1: -91, s2: 0x480, s3: 0xa984f7d080c3028f, s5: -91, s6: 0x4c0, s7: 0xb2dd36335517ca08, memory: {0x400: 76708cbf9c02cabc, 0x440: dbb34ec9bdbb24a4, 0x480: 8f02c380d0f784a9, 0x4c0: 08ca17553336ddb2}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    cmp.eq a0, a3, ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    ld.add [s2], a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    ld.add [s6], a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xbcca029cbf8c7076, a4: 1, a5: 0xa424bbbdc94eb3db, s0: 1, s1: 0xa984f7d080c3028f, s4: 1, s5: 0xb2dd36335517ca08, s8: 1, x3: 6, memory: {0x400: 79, 0x440: de, 0x480: 92, 0x4c0: 0b}}
- name: an atomic as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xa5012d2a3fdd943b, s3: 0xbe1f5bf1494ae437, s5: 0xa7d451e667a2265c, s7: 0xbc26fe380b73c7a4, memory: {0x400: 3b94dd3f2a2d01a5, 0x440: 37e44a49f15b1fbe, 0x480: 5c26a267e651d4a7, 0x4c0: a4c7730b38fe26bc}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a0, s1, ->s2
    addi x3, 1, ->x3
    cmp.eq a3, s3, ->s4
    addi x3, 1, ->x3
    cmp.eq a5, s5, ->s6
    addi x3, 1, ->x3
    cmp.eq a7, s7, ->s8
    C.BSTOP
  expect: {a0: 0xa5012d2a3fdd943b, a3: 0xbe1f5bf1494ae437, a5: 0xa7d451e667a2265c, a7: 0xbc26fe380b73c7a4, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4, memory: {0x400: 3e, 0x440: 3a, 0x480: 5f, 0x4c0: a7}}
- name: an atomic as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0xb83bb2bb65670a4b, a5: -91, a6: 0x440, a7: 0xa8db7c2f5f678075, s1: -91, s2: 0x480, s3: 0xbce44616c58679ba, s5: -91, s6: 0x4c0, s7: 0xaad45d78e5b3ebd0, memory: {0x400: 4b0a6765bbb23bb8, 0x440: 7580675f2f7cdba8, 0x480: ba7986c51646e4bc, 0x4c0: d0ebb3e5785dd4aa}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    cmp.eq a3, a0, ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    ld.add [s2], a2, ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    ld.add [s6], a2, ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xb83bb2bb65670a4b, a4: 1, a5: 0xa8db7c2f5f678075, s0: 1, s1: 0xbce44616c58679ba, s4: 1, s5: 0xaad45d78e5b3ebd0, s8: 1, x3: 6, memory: {0x400: 4e, 0x440: 78, 0x480: bd, 0x4c0: d3}}
- name: an atomic as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xb281c231342cb2e8, s3: 0xb7eb626d3c1a9639, s5: 0xbdbdbbeb5f3c2395, s7: 0xa2e60dbfe819d736, memory: {0x400: e8b22c3431c281b2, 0x440: 39961a3c6d62ebb7, 0x480: 95233c5febbbbdbd, 0x4c0: 36d719e8bf0de6a2}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    cmp.eq s1, a0, ->s2
    addi x3, 1, ->x3
    cmp.eq s3, a3, ->s4
    addi x3, 1, ->x3
    cmp.eq s5, a5, ->s6
    addi x3, 1, ->x3
    cmp.eq s7, a7, ->s8
    C.BSTOP
  expect: {a0: 0xb281c231342cb2e8, a3: 0xb7eb626d3c1a9639, a5: 0xbdbdbbeb5f3c2395, a7: 0xa2e60dbfe819d736, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4, memory: {0x400: eb, 0x440: 3c, 0x480: 98, 0x4c0: 39}}
- name: an atomic as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ffb86b4d52f408b0, 0x440: 5036cd070cefc7b1, 0x480: 27092b13cabee1ba, 0x4c0: f610ec23d5c6e4a9}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    mul a0, a2, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb008f4524d6bb8ff, a3: 0x101adcf6e8432afd, a4: 0xb1c7ef0c07cd3650, a6: 0x1557cd241767a2f0, a7: 0xbae1beca132b0927, s1: 0x30a53c5e39811b75, s2: 0xa9e4c6d523ec10f6, s4: 0xfdae547f6bc432e2, x3: 6, memory: {0x400: 02b9, 0x440: 53, 0x480: 2a, 0x4c0: f9}}
- name: an atomic as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: c77d92df52cea0b8, 0x440: f1a47f116ed136b6, 0x480: 4a3f869f27af92a1, 0x4c0: 686220d0a8eb11b8}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    mul a0, a2, ->s1
    addi x3, 1, ->x3
    mul a3, a2, ->s2
    addi x3, 1, ->x3
    mul a5, a2, ->s3
    addi x3, 1, ->x3
    mul a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb8a0ce52df927dc7, a3: 0xb636d16e117fa4f1, a5: 0xa192af279f863f4a, a7: 0xb811eba8d0206268, s1: 0x29e26af89eb77955, s2: 0x22a4744a347eeed3, s3: 0xe4b80d76de92bdde, s4: 0x2835c2fa70612738, x3: 4, memory: {0x400: ca, 0x440: f4, 0x480: 4d, 0x4c0: 6b}}
- name: an atomic as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 6878f6035146a0b4, 0x440: 27a382d745de29b1, 0x480: d826bde11997a4b4, 0x4c0: e7ee3c4eea203aa6}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    mul a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb4a0465103f67868, a3: 0x1de0d2f30be36938, a4: 0xb129de45d782a327, a6: 0x137d9ad18687e975, a7: 0xb4a49719e1bd26d8, s1: 0x1dedc54da5377488, s2: 0xa63a20ea4e3ceee7, s4: 0xf2ae62beeab6ccb5, x3: 6, memory: {0x400: 6b, 0x440: 2a, 0x480: db, 0x4c0: ea}}
- name: an atomic as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 3c779332494c18b3, 0x440: d026cba771ce55ba, 0x480: 96ff5b71fc08fcaa, 0x4c0: 58d7400e39c6d4a1}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    mul a2, a0, ->s1
    addi x3, 1, ->x3
    mul a2, a3, ->s2
    addi x3, 1, ->x3
    mul a2, a5, ->s3
    addi x3, 1, ->x3
    mul a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb3184c493293773c, a3: 0xba55ce71a7cb26d0, a5: 0xaafc08fc715bff96, a7: 0xa1d4c6390e40d758, s1: 0x1948e4db97ba65b4, s2: 0x2f016b54f7617470, s3: 0xf41af55413fec2, s4: 0xe57e52ab2ac28608, x3: 4, memory: {0x400: 3f, 0x440: d3, 0x480: 99, 0x4c0: 5b}}
- name: an atomic as an addend, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0fa03fed9f89fcb2, 0x440: b129622e4eb841be, 0x480: 2daafbe88fbf11b8, 0x4c0: b02dfd3ffa4aada4}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    madd a2, a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb2fc899fed3fa00f, a3: 0xb2fc899fed3fa018, a4: 0xbe41b84e2e6229b1, a6: 0xbe41b84e2e6229ba, a7: 0xb811bf8fe8fbaa2d, s1: 0xb811bf8fe8fbaa36, s2: 0xa4ad4afa3ffd2db0, s4: 0xa4ad4afa3ffd2db9, x3: 6, memory: {0x400: 12, 0x440: b4, 0x480: 30, 0x4c0: b3}}
- name: an atomic as an addend, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: d89ad82c6d7082ae, 0x440: 4687b11f63b8b5a8, 0x480: 58978c03dcd165b4, 0x4c0: bac3f192e368e5b3}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    madd a2, a2, a0, ->s1
    addi x3, 1, ->x3
    madd a2, a2, a3, ->s2
    addi x3, 1, ->x3
    madd a2, a2, a5, ->s3
    addi x3, 1, ->x3
    madd a2, a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xae82706d2cd89ad8, a3: 0xa8b5b8631fb18746, a5: 0xb465d1dc038c9758, a7: 0xb3e568e392f1c3ba, s1: 0xae82706d2cd89ae1, s2: 0xa8b5b8631fb1874f, s3: 0xb465d1dc038c9761, s4: 0xb3e568e392f1c3c3, x3: 4, memory: {0x400: db, 0x440: 49, 0x480: 5b, 0x4c0: bd}}
- name: an atomic as a dividend, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0xfff1, a5: -91, a6: 0x440, s0: -91, s1: 0x480, s3: -91, s4: 0x4c0, memory: {0x400: bdc72e84dd8700a8, 0x440: 9742caaefb6c78bf, 0x480: 7a864a2525c967b1, 0x4c0: e76f4ca609233fbe}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    rem a0, a3, ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    ld.add [s1], a2, ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    ld.add [s4], a2, ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa80087dd842ec7bd, a4: 0xffffffffffff8b34, a5: 0xbf786cfbaeca4297, a7: 0xffffffffffff5c78, s0: 0xb167c925254a867a, s2: 0xffffffffffff1a16, s3: 0xbe3f2309a64c6fe7, s5: 0xffffffffffffe96f, x3: 6, memory: {0x400: c0, 0x440: 9a, 0x480: 7d, 0x4c0: ea}}
- name: an atomic as a dividend, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xfff1, memory: {0x400: e03b57dd49193cbf, 0x440: 2a652bc0de7e83b5, 0x480: 19667672e72c50b3, 0x4c0: bacb5fb503681cb7}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xbf3c1949dd573be0, a3: 0xb5837edec02b652a, a5: 0xb3502ce772766619, a7: 0xb71c6803b55fcbba, s2: 0xffffffffffff6538, s3: 0xfffffffffffff085, s4: 0xffffffffffff553e, s5: 0xffffffffffffaecc, x3: 4, memory: {0x400: e3, 0x440: 2d, 0x480: 1c, 0x4c0: bd}}
- name: an atomic as a divisor, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x800000000000004d, a5: -91, a6: 0x440, s0: -91, s1: 0x480, s3: -91, s4: 0x4c0, memory: {0x400: 176681e5fb1492ac, 0x440: a624405bb3462fae, 0x480: 64e9d87ed88283b0, 0x4c0: d833c7bf26f76ca4}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    div a3, a0, ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    ld.add [s1], a2, ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    ld.add [s4], a2, ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xac9214fbe5816617, a4: 1, a5: 0xae2f46b35b4024a6, a7: 1, s0: 0xb08382d87ed8e964, s2: 1, s3: 0xa46cf726bfc733d8, s5: 1, x3: 6, memory: {0x400: 1a, 0x440: a9, 0x480: 67, 0x4c0: db}}
- name: an atomic as a divisor, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x800000000000004d, memory: {0x400: 973b1dd43f4fa9ac, 0x440: 4039a4aa29b725b0, 0x480: 481f65adee3a0ebd, 0x4c0: 48553d15c523bebf}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xaca94f3fd41d3b97, a3: 0xb025b729aaa43940, a5: 0xbd0e3aeead651f48, a7: 0xbfbe23c5153d5548, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4, memory: {0x400: 9a, 0x440: 43, 0x480: 4b, 0x4c0: 4b}}
- name: an atomic as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 9d63, 0x441: 04, 0x480: 0bec, 0x4c0: 8004, 0x500: bb15, 0x541: 05, 0x580: 336d, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ldi [a0, 0], ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x639d, a4: 0x480, a6: 0xec0b, a7: 0x500, s1: 0x15bb, s2: 0x580, s4: 0x6d33, x3: 6, memory: {0x440: 03, 0x4c0: 83, 0x540: 03, 0x5c0: 83}}
- name: an atomic as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 8d2d, 0x441: 04, 0x480: b32d, 0x4c0: 8004, 0x500: 579e, 0x541: 05, 0x580: cf, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, s1: 0x2d8d, s2: 0x2db3, s3: 0x9e57, s4: 0xcf, x3: 4, memory: {0x440: 03, 0x4c0: 83, 0x540: 03, 0x5c0: 83}}
- name: an atomic as a load's index, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a6: 0x480, a7: 0x4c0, s2: 0x500, s3: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x400: 05, 0x440: f99d3153f9775b8d, 0x480: 07, 0x4c0: e377ddc311292da1, 0x500: 02, 0x540: 71c967b97d7de97d, 0x580: 05, 0x5c0: f175d5c78dc5f55b}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    lbu [a3, a0], ->a4
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    ld.add [s2], a2, ->s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    ld.add [s6], a2, ->s5
    (addi x3, 1, ->x3)*3
    lbu [s7, s5], ->s8
    C.BSTOP
  expect: {a0: 5, a4: 119, a5: 7, s0: 0xa1, s1: 2, s4: 103, s5: 5, s8: 0xc5, x3: 6, memory: {0x400: 08, 0x480: 0a, 0x500: 05, 0x580: 08}}
- name: an atomic as a load's index, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s3: 0x540, s5: 0x580, s7: 0x5c0, memory: {0x400: 03, 0x440: 06, 0x480: 04, 0x4c0: 05, 0x500: 0553931d71852ba9, 0x540: 77192d4b3b816db1, 0x580: 15b55fa59139fd01, 0x5c0: 4f6b73c1514d491f}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    lbu [s1, a0], ->s2
    addi x3, 1, ->x3
    lbu [s3, a3], ->s4
    addi x3, 1, ->x3
    lbu [s5, a5], ->s6
    addi x3, 1, ->x3
    lbu [s7, a7], ->s8
    C.BSTOP
  expect: {a0: 3, a3: 6, a5: 4, a7: 5, s2: 29, s4: 109, s6: 0x91, s8: 77, x3: 4, memory: {0x400: 06, 0x440: 09, 0x480: 07, 0x4c0: 08}}
- name: an atomic as a store's data, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 71112f088e7d10a4, 0x480: 44de1b632baa30ad, 0x500: 6372dd4a2d7bd5b9, 0x580: e6ec008e0dae62bc}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sdi a0, [a3, 0]
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa4107d8e082f1171, a4: 0xad30aa2b631bde44, a7: 0xb9d57b2d4add7263, s2: 0xbc62ae0d8e00ece6, x3: 6, memory: {0x400: 74, 0x440: 71112f088e7d10a4, 0x480: 47, 0x4c0: 44de1b632baa30ad, 0x500: 66, 0x540: 6372dd4a2d7bd5b9, 0x580: e9, 0x5c0: e6ec008e0dae62bc}}
- name: an atomic as a store's data, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 1a4fa670c13e94b2, 0x440: 5ff32e07bc0fb5b8, 0x480: 764e0990d6b929b0, 0x4c0: b08a263b43417fbf}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb2943ec170a64f1a, a3: 0xb8b50fbc072ef35f, a5: 0xb029b9d690094e76, a7: 0xbf7f41433b268ab0, x3: 4, memory: {0x400: 1d, 0x440: 62, 0x480: 79, 0x4c0: b3, 0x500: 1a4fa670c13e94b2, 0x540: 5ff32e07bc0fb5b8, 0x580: 764e0990d6b929b0, 0x5c0: b08a263b43417fbf}}
- name: an atomic as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 4bdef55a464d85b1, 0x480: 66ffa79ed88230ab, 0x500: adf6dc6c352486b7, 0x580: 01696a21ffabbeae}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    hl.sdip a2, a0, [a3, 0]
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb1854d465af5de4b, a4: 0xab3082d89ea7ff66, a7: 0xb78624356cdcf6ad, s2: 0xaebeabff216a6901, x3: 6, memory: {0x400: 4e, 0x440: 0300000000000000 4bdef55a464d85b1, 0x480: 69, 0x4c0: 0300000000000000 66ffa79ed88230ab, 0x500: b0, 0x540: 0300000000000000 adf6dc6c352486b7, 0x580: 04, 0x5c0: 0300000000000000 01696a21ffabbeae}}
- name: an atomic as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: b3f04bbb970c39ba, 0x440: bf0c39d3804800b2, 0x480: ca8052360e3a68bf, 0x4c0: 46b4558e1d8a16b3}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    hl.sdip a2, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a3, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a5, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip a2, a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xba390c97bb4bf0b3, a3: 0xb2004880d3390cbf, a5: 0xbf683a0e365280ca, a7: 0xb3168a1d8e55b446, x3: 4, memory: {0x400: b6, 0x440: c2, 0x480: cd, 0x4c0: 49, 0x500: 0300000000000000 b3f04bbb970c39ba, 0x540: 0300000000000000 bf0c39d3804800b2, 0x580: 0300000000000000 ca8052360e3a68bf, 0x5c0: 0300000000000000 46b4558e1d8a16b3}}
- name: an atomic as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 31b5, 0x441: 04, 0x480: 3bc8, 0x4c0: 8004, 0x500: 030b, 0x541: 05, 0x580: 1927, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sdi a2, [a0, 1]
    ld.add [a4], a2, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    ld.add [a6], a2, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x440: 03, 0x488: 03, 0x4c0: 83, 0x508: 03, 0x540: 03, 0x588: 03, 0x5c0: 83}}
- name: an atomic as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 55, 0x441: 04, 0x480: 5fa4, 0x4c0: 8004, 0x500: 4f9d, 0x541: 05, 0x580: 77d8, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sdi a2, [a0, 1]
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    addi x3, 1, ->x3
    sdi a2, [a5, 1]
    addi x3, 1, ->x3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 4, memory: {0x408: 03, 0x440: 03, 0x488: 03, 0x4c0: 83, 0x508: 03, 0x540: 03, 0x588: 03, 0x5c0: 83}}
- name: an atomic as a store's index, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 07, 0x480: 03, 0x500: 03, 0x580: 04}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sb a2, [a3, a0]
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 7, a4: 3, a7: 3, s2: 4, x3: 6, memory: {0x400: 0a, 0x447: 03, 0x480: 06, 0x4c3: 03, 0x500: 06, 0x543: 03, 0x580: 07, 0x5c4: 03}}
- name: an atomic as a store's index, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x440: 04, 0x480: 03, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sb a2, [s1, a0]
    addi x3, 1, ->x3
    sb a2, [s2, a3]
    addi x3, 1, ->x3
    sb a2, [s3, a5]
    addi x3, 1, ->x3
    sb a2, [s4, a7]
    C.BSTOP
  expect: {a0: 4, a3: 4, a5: 3, a7: 4, x3: 4, memory: {0x400: 07, 0x440: 07, 0x480: 06, 0x4c0: 07, 0x504: 03, 0x544: 03, 0x583: 03, 0x5c4: 03}}
- name: an atomic as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 1ba7, 0x441: 04, 0x480: 355b, 0x4c0: 8004, 0x500: 2bc9, 0x541: 05, 0x580: c53f, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a0], a2, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xa71b, a4: 0x480, a6: 0x5b35, a7: 0x500, s1: 0xc92b, s2: 0x580, s4: 0x3fc5, x3: 6, memory: {0x400: 1e, 0x440: 03, 0x480: 38, 0x4c0: 83, 0x500: 2e, 0x540: 03, 0x580: c8, 0x5c0: 83}}
- name: an atomic as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 8b70, 0x441: 04, 0x480: 516c, 0x4c0: 8004, 0x500: 611c, 0x541: 05, 0x580: cf9c, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    ld.add [a0], a2, ->s1
    addi x3, 1, ->x3
    ld.add [a3], a2, ->s2
    addi x3, 1, ->x3
    ld.add [a5], a2, ->s3
    addi x3, 1, ->x3
    ld.add [a7], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, s1: 0x708b, s2: 0x6c51, s3: 0x1c61, s4: 0x9ccf, x3: 4, memory: {0x400: 8e, 0x440: 03, 0x480: 54, 0x4c0: 83, 0x500: 64, 0x540: 03, 0x580: d2, 0x5c0: 83}}
- name: an atomic as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 9081af5d78ffddbd, 0x480: 82f08442848ebdb2, 0x500: dfb8bb21a051fda6, 0x580: efb0263da16639ab}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    sd.add [a3], a0
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xbdddff785daf8190, a4: 0xb2bd8e844284f082, a7: 0xa6fd51a021bbb8df, s2: 0xab3966a13d26b0ef, x3: 6, memory: {0x400: 93, 0x440: 9081af5d78ffddbd, 0x480: 85, 0x4c0: 82f08442848ebdb2, 0x500: e2, 0x540: dfb8bb21a051fda6, 0x580: f2, 0x5c0: efb0263da16639ab}}
- name: an atomic as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 9b6b279a94a9b5bb, 0x440: 7477e6c9dae58cb6, 0x480: cc97fa2e2b44bbb9, 0x4c0: 95becad3beb3a0ba}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xbbb5a9949a276b9b, a3: 0xb68ce5dac9e67774, a5: 0xb9bb442b2efa97cc, a7: 0xbaa0b3bed3cabe95, x3: 4, memory: {0x400: 9e, 0x440: 77, 0x480: cf, 0x4c0: 98, 0x500: 9b6b279a94a9b5bb, 0x540: 7477e6c9dae58cb6, 0x580: cc97fa2e2b44bbb9, 0x5c0: 95becad3beb3a0ba}}
- name: an atomic as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 1d77165b1548baa6, 0x480: 3e456641ce51aabb, 0x500: 85d615d9ab0108b4, 0x580: b34b419fcdfd5eba}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    casd [a3], zero, a0, ->zero
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xa6ba48155b16771d, a4: 0xbbaa51ce4166453e, a7: 0xb40801abd915d685, s2: 0xba5efdcd9f414bb3, x3: 6, memory: {0x400: 20, 0x440: 1d77165b1548baa6, 0x480: 41, 0x4c0: 3e456641ce51aabb, 0x500: 88, 0x540: 85d615d9ab0108b4, 0x580: b6, 0x5c0: b34b419fcdfd5eba}}
- name: an atomic as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0cc2ac3483837da8, 0x440: 3b7435d38434f0a5, 0x480: 47f285dd1e6b0eaa, 0x4c0: ff49f5d47a3549a7}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xa87d838334acc20c, a3: 0xa5f03484d335743b, a5: 0xaa0e6b1edd85f247, a7: 0xa749357ad4f549ff, x3: 4, memory: {0x400: 0f, 0x440: 3e, 0x480: 4a, 0x4c0: 024a, 0x500: 0cc2ac3483837da8, 0x540: 3b7435d38434f0a5, 0x580: 47f285dd1e6b0eaa, 0x5c0: ff49f5d47a3549a7}}
- name: an atomic as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f3ef4b1e28b32da9, 0x440: 35b46c32b0041ea7, 0x480: 6112b8f2e89345a2, 0x4c0: 9e3f2881745220b9}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    fadd.fd a0, a2, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa92db3281e4beff3, a3: 0xa92db3281e4beff3, a4: 0xa71e04b0326cb435, a6: 0xa71e04b0326cb435, a7: 0xa24593e8f2b81261, s1: 0xa24593e8f2b81261, s2: 0xb920527481283f9e, s4: 0xb920527481283f9e, x3: 6, flags: inexact, memory: {0x400: f6, 0x440: 38, 0x480: 64, 0x4c0: a1}}
- name: an atomic as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 6958cbb155cee9a4, 0x440: 93d1979fad3781a1, 0x480: 91d80e5810ffdab1, 0x4c0: 9855bd92e1e464a4}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    fadd.fd a0, a2, ->s1
    addi x3, 1, ->x3
    fadd.fd a3, a2, ->s2
    addi x3, 1, ->x3
    fadd.fd a5, a2, ->s3
    addi x3, 1, ->x3
    fadd.fd a7, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa4e9ce55b1cb5869, a3: 0xa18137ad9f97d193, a5: 0xb1daff10580ed891, a7: 0xa464e4e192bd5598, s1: 0xa4e9ce55b1cb5869, s2: 0xa18137ad9f97d193, s3: 0xb1daff10580ed891, s4: 0xa464e4e192bd5598, x3: 4, flags: inexact, memory: {0x400: 6c, 0x440: 96, 0x480: 94, 0x4c0: 9b}}
- name: an atomic as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: be7e73ccb36a0baf, 0x440: e7005c0d411218b3, 0x480: 649fc508a4a434b6, 0x4c0: 1577b4bf3946f2b1}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    fsub.fd a2, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xaf0b6ab3cc737ebe, a3: 0x2f0b6ab3cc737ebe, a4: 0xb31812410d5c00e7, a6: 0x331812410d5c00e7, a7: 0xb634a4a408c59f64, s1: 0x3634a4a408c59f64, s2: 0xb1f24639bfb47715, s4: 0x31f24639bfb47715, x3: 6, flags: inexact, memory: {0x400: c1, 0x440: ea, 0x480: 67, 0x4c0: 18}}
- name: an atomic as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 05cf07e3904bb6af, 0x440: e4a0c274a2c4d9b3, 0x480: 162915688d9033b1, 0x4c0: 9a68032b6895c0be}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    fsub.fd a2, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd a2, a3, ->s2
    addi x3, 1, ->x3
    fsub.fd a2, a5, ->s3
    addi x3, 1, ->x3
    fsub.fd a2, a7, ->s4
    C.BSTOP
  expect: {a0: 0xafb64b90e307cf05, a3: 0xb3d9c4a274c2a0e4, a5: 0xb133908d68152916, a7: 0xbec095682b03689a, s1: 0x2fb64b90e307cf05, s2: 0x33d9c4a274c2a0e4, s3: 0x3133908d68152916, s4: 0x3ec095682b03689a, x3: 4, flags: inexact, memory: {0x400: 08, 0x440: e7, 0x480: 19, 0x4c0: 9d}}
- name: an atomic as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 7008037bf24953b4, 0x440: 9a42c08c857799a3, 0x480: 394574ab3823eda8, 0x4c0: 3396ec38a061d1bb}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    fmadd.fd zero, zero, a0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb45349f27b030870, a3: 0xb45349f27b030870, a4: 0xa39977858cc0429a, a6: 0xa39977858cc0429a, a7: 0xa8ed2338ab744539, s1: 0xa8ed2338ab744539, s2: 0xbbd161a038ec9633, s4: 0xbbd161a038ec9633, x3: 6, memory: {0x400: 73, 0x440: 9d, 0x480: 3c, 0x4c0: 36}}
- name: an atomic as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 56c8d769e2f222b6, 0x440: a9d82cc8e21518af, 0x480: 4e0f849249b538a2, 0x4c0: 4d23f9b9e36627aa}}
  run: |
    C.BSTART.FP FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb622f2e269d7c856, a3: 0xaf1815e2c82cd8a9, a5: 0xa238b54992840f4e, a7: 0xaa2766e3b9f9234d, s1: 0xb622f2e269d7c856, s2: 0xaf1815e2c82cd8a9, s3: 0xa238b54992840f4e, s4: 0xaa2766e3b9f9234d, x3: 4, memory: {0x400: 59, 0x440: ac, 0x480: 51, 0x4c0: 50}}
- name: an atomic as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0xad5ca4039f5140a2, a4: -91, a5: 0x440, a6: 0xb5cb5b5454a8022f, a7: -91, s0: 0x480, s1: 0xb5baf2ec9931e03a, s2: -91, s3: 0x4c0, s4: 0xbab0a55b17d04f5f, memory: {0x400: a240519f03a45cad, 0x440: 2f02a854545bcbb5, 0x480: 3ae03199ecf2bab5, 0x4c0: 5f4fd0175ba5b0ba}}
  run: |
    C.BSTART COND, 128
    ld.add [a1], a2, ->a0
    setc.ne a0, a3
    C.BSTOP
    C.BSTART COND, 128
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    setc.ne a4, a6
    C.BSTOP
    C.BSTART COND, 128
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x230, a0: 0xad5ca4039f5140a2, a4: 0xb5cb5b5454a8022f, a7: 0xb5baf2ec9931e03a, s2: 0xbab0a55b17d04f5f, x3: 6, memory: {0x400: a5, 0x440: 32, 0x480: 3d, 0x4c0: 62}}
- name: an atomic as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xaec41231b062a052, s2: 0xac8796e40dfd2b7c, s3: 0xae323f897f27b3c6, s4: 0xb0f53359deda2a8e, memory: {0x400: 52a062b03112c4ae, 0x440: 7c2bfd0de49687ac, 0x480: c6b3277f893f32ae, 0x4c0: 8e2adade5933f5b0}}
  run: |
    C.BSTART COND, 128
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    setc.eq a0, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, s3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, s4
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xaec41231b062a052, a3: 0xac8796e40dfd2b7c, a5: 0xae323f897f27b3c6, a7: 0xb0f53359deda2a8e, x3: 4, memory: {0x400: 55, 0x440: 7f, 0x480: c9, 0x4c0: 91}}
- name: an atomic as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0xbed7c5384050b239, a4: -91, a5: 0x440, a6: 0xa49e058989bb2ccc, a7: -91, s0: 0x480, s1: 0xa0e47eced17dd22c, s2: -91, s3: 0x4c0, s4: 0xa3767eaef8efe66a, memory: {0x400: 39b2504038c5d7be, 0x440: cc2cbb8989059ea4, 0x480: 2cd27dd1ce7ee4a0, 0x4c0: 6ae6eff8ae7e76a3}}
  run: |
    C.BSTART COND, 128
    ld.add [a1], a2, ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART COND, 128
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    setc.eq s1, a7
    C.BSTOP
    C.BSTART COND, 128
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    setc.ne s4, s2
    C.BSTOP
  expect: {tpc: 0x328, a0: 0xbed7c5384050b239, a4: 0xa49e058989bb2ccc, a7: 0xa0e47eced17dd22c, s2: 0xa3767eaef8efe66a, x3: 6, memory: {0x400: 3c, 0x440: cf, 0x480: 2f, 0x4c0: 6d}}
- name: an atomic as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xbd92f2a268e72e4b, s2: 0xa975108de28bc0bc, s3: 0xb9381269bc37ec99, s4: 0xa20b48aa89155b99, memory: {0x400: 4b2ee768a2f292bd, 0x440: bcc08be28d1075a9, 0x480: 99ec37bc691238b9, 0x4c0: 995b1589aa480ba2}}
  run: |
    C.BSTART COND, 128
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    setc.eq s1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s3, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s4, a7
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xbd92f2a268e72e4b, a3: 0xa975108de28bc0bc, a5: 0xb9381269bc37ec99, a7: 0xa20b48aa89155b99, x3: 4, memory: {0x400: 4e, 0x440: bf, 0x480: 9c, 0x4c0: 9c}}
- name: an atomic as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x412, a5: 0x440, a7: 0x51e, s0: 0x480, s2: 0x632, s3: 0x4c0, memory: {0x400: 0a02, 0x440: 1603, 0x480: 2a04, 0x4c0: 3405}}
  run: |
    C.BSTART DIRECT, 128
    ld.add [a1], a2, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x20a, a3: 0x20c, a4: 0x316, a6: 0x318, a7: 0x42a, s1: 0x42c, s2: 0x534, s4: 0x536, x3: 6, memory: {0x400: 0d, 0x440: 19, 0x480: 2d, 0x4c0: 37}}
- name: an atomic as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x40c, a5: 0x440, a7: 0x518, s0: 0x480, s2: 0x62e, s3: 0x4c0, memory: {0x400: 0402, 0x440: 1003, 0x480: 2604, 0x4c0: 3a05}}
  run: |
    C.BSTART DIRECT, 128
    ld.add [a1], a2, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    ld.add [a5], a2, ->a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x542, a0: 0x204, a3: 0x206, a4: 0x310, a6: 0x312, a7: 0x426, s1: 0x428, s2: 0x53a, s4: 0x53c, x3: 22, memory: {0x400: 07, 0x440: 13, 0x480: 29, 0x4c0: 3d}}
- name: an atomic as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x40c, a5: 0x440, a7: 0x512, s0: 0x480, s2: 0x61e, s3: 0x4c0, memory: {0x400: 0802, 0x440: 0e03, 0x480: 1a04, 0x4c0: 2c05}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    jr a0, 0
    addtpc 0, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x532, a0: 0x208, a3: 0x208, a4: 0x30e, a6: 0x30e, a7: 0x41a, s1: 0x41a, s2: 0x52c, s4: 0x52c, x3: 6, memory: {0x400: 0b, 0x440: 11, 0x480: 1d, 0x4c0: 2f}}
- name: an atomic as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x40c, a5: 0x440, a7: 0x51e, s0: 0x480, s2: 0x624, s3: 0x4c0, memory: {0x400: 0802, 0x440: 1a03, 0x480: 2004, 0x4c0: 3005}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    ld.add [a5], a2, ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x536, a0: 0x208, a3: 0x208, a4: 0x31a, a6: 0x31a, a7: 0x420, s1: 0x420, s2: 0x530, s4: 0x530, x3: 22, memory: {0x400: 0b, 0x440: 1d, 0x480: 23, 0x4c0: 33}}
- name: an atomic as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 87aed998ace77cb8, 0x440: 1eeebbd11cc469a1, 0x480: 60701debc38292b0, 0x4c0: 18bf1b55222a29ae}}
  run: |
    C.BSTART.SYS FALL
    ld.add [a1], a2, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xb87ce7ac98d9ae87, a3: 0xb87ce7ac98d9ae87, a4: 0xa169c41cd1bbee1e, a6: 0xa169c41cd1bbee1e, a7: 0xb09282c3eb1d7060, s1: 0xb09282c3eb1d7060, s2: 0xae292a22551bbf18, s4: 0xae292a22551bbf18, x3: 6, memory: {0x400: 8a, 0x440: 21, 0x480: 63, 0x4c0: 1b}}
- name: an atomic as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 47d61091eb5963bd, 0x440: 1173b319a2d6adbb, 0x480: ccaa6696444662bf, 0x4c0: 80ed1f9af57c18a4}}
  run: |
    C.BSTART.SYS FALL
    ld.add [a1], a2, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    ld.add [a5], a2, ->a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xbd6359eb9110d647, a3: 0xbd6359eb9110d647, a4: 0xbbadd6a219b37311, a6: 0xbbadd6a219b37311, a7: 0xbf6246449666aacc, s1: 0xbf6246449666aacc, s2: 0xa4187cf59a1fed80, s4: 0xa4187cf59a1fed80, x3: 22, memory: {0x400: 4a, 0x440: 14, 0x480: cf, 0x4c0: 83}}
- name: an atomic as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 9e157946ae51d0b3, 0x440: 0e73340cdcc255aa, 0x480: 54909829ed3057ba, 0x4c0: fe31f7a4e81acebb}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    ld.add [a4], a2, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    ld.add [a6], a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb3d051ae4679159e, a3: 0xaa55c2dc0c34730e, a5: 0xba5730ed29989054, a7: 0xbbce1ae8a4f731fe, x3: 6, memory: {0x3c0: fe31f7a4e81acebb 8004000000000000 54909829ed3057ba 4004000000000000 0e73340cdcc255aa 0300000000000000 9e157946ae51d0b3, 0x400: a1, 0x440: 11, 0x480: 57, 0x4c0: 0132}}
- name: an atomic as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 3d4393dc950276ba, 0x440: 3666eb66d16acbaf, 0x480: bd218cc503cddba9, 0x4c0: e21e40fd951809be}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xba760295dc93433d, a3: 0xafcb6ad166eb6636, a5: 0xa9dbcd03c58c21bd, a7: 0xbe091895fd401ee2, x3: 4, memory: {0x3c0: e21e40fd951809be 8004000000000000 bd218cc503cddba9 4004000000000000 3666eb66d16acbaf 0300000000000000 3d4393dc950276ba 0100000000000000 40, 0x440: 39, 0x480: c0, 0x4c0: e5}}
- name: an atomic as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0x480, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 8bb5, 0x441: 04, 0x480: c3d1371565277313, 0x4c0: f73b, 0x500: c004, 0x540: e7f5db9f035f6933, 0x580: ede6, 0x5c0: 8005, 0x600: 737d3f956df37da1, 0x640: 9924, 0x680: 4006, 0x6c0: d3734995e5ef79f7}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    C.BSTOP
    MCOPY [a0, a3, a2]
    C.BSTART.STD FALL
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a2]
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a2]
    C.BSTART.STD FALL
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a2]
  expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: c3d137, 0x440: 03, 0x4c0: e7f5db, 0x500: c3, 0x580: 737d3f, 0x5c0: 83, 0x640: d37349, 0x680: 43}}
- name: an atomic as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: f984, 0x441: 04, 0x480: af28, 0x4c0: 8004, 0x500: b9d1, 0x541: 05, 0x580: a529, 0x5c0: 8005, 0x600: c16147551df38965, 0x640: 61c1c301f5dd67f5, 0x680: a30b833fadd75911, 0x6c0: 796b93855fa9db51}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s4, a2]
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 4, memory: {0x400: c16147, 0x440: 03, 0x480: 61c1c3, 0x4c0: 83, 0x500: a30b83, 0x540: 03, 0x580: 796b93, 0x5c0: 83}}
- name: an atomic as a fill's value, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 05, 0x480: 02, 0x500: 05, 0x580: 05}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    C.BSTOP
    MSET [a3, a0, a2]
    C.BSTART.STD FALL
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a2]
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a2]
    C.BSTART.STD FALL
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a2]
  expect: {a0: 5, a4: 2, a7: 5, s2: 5, x3: 6, memory: {0x400: 08, 0x440: 050505, 0x480: 05, 0x4c0: 020202, 0x500: 08, 0x540: 050505, 0x580: 08, 0x5c0: 050505}}
- name: an atomic as a fill's value, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 05, 0x440: 06, 0x480: 05, 0x4c0: 03}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a7, a2]
  expect: {a0: 5, a3: 6, a5: 5, a7: 3, x3: 4, memory: {0x400: 08, 0x440: 09, 0x480: 08, 0x4c0: 06, 0x500: 050505, 0x540: 060606, 0x580: 050505, 0x5c0: 030303}}
- name: an atomic as a copy's length, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s6: 0x640, s7: 0x680, s8: 0x6c0, memory: {0x400: 02, 0x480: 4d0163eb818db5b9, 0x4c0: 03, 0x540: 0d0f3fcda375ad0d, 0x580: 07, 0x600: c9dfcb7b9f87ed19, 0x640: 02, 0x6c0: 734d5f8fe5e1d3a7}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    ld.add [a6], a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    ld.add [s2], a2, ->s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    ld.add [s6], a2, ->s5
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s7, s8, s5]
  expect: {a0: 2, a5: 3, s1: 7, s5: 2, x3: 6, memory: {0x400: 05, 0x440: 4d01, 0x4c0: 06, 0x500: 0d0f3f, 0x580: 0a, 0x5c0: c9dfcb7b9f87ed, 0x640: 05, 0x680: 734d}}
- name: an atomic as a copy's length, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, s5: 0x600, s6: 0x640, s7: 0x680, s8: 0x6c0, memory: {0x400: 04, 0x440: 03, 0x480: 06, 0x4c0: 03, 0x540: b17f23c9d1f7dd0f, 0x5c0: 8b0b976dcdd16127, 0x640: a5710177f33f4f4d, 0x6c0: a16d218937aba105}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s7, s8, a7]
  expect: {a0: 4, a3: 3, a5: 6, a7: 3, x3: 4, memory: {0x400: 07, 0x440: 06, 0x480: 09, 0x4c0: 06, 0x500: b17f23c9, 0x580: 8b0b97, 0x600: a5710177f33f, 0x680: a16d21}}
- name: an atomic as a dimension, at 1 to 4
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 06, 0x440: 05, 0x480: 02, 0x4c0: 03}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a4], a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a6], a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 6
    a3: 5
    a5: 2
    a7: 3
    x3: 6
    memory: {0x400: 09, 0x440: 08, 0x480: 05, 0x4c0: 06}
    tiles:
      T#1: U8 | 3*6
      T#2: U8 | 3*5
      T#3: U8 shape=16x8 | 3 3
      T#4: U8 shape=16x8 | 3 3 3
- name: an atomic as a dimension, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 06, 0x440: 06, 0x480: 07, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 6
    a3: 6
    a5: 7
    a7: 4
    x3: 4
    memory: {0x400: 09, 0x440: 09, 0x480: 0a, 0x4c0: 07}
    tiles:
      T#1: U8 | 3*6
      T#2: U8 | 3*6
      T#3: U8 valid=1x7 repeat | 3
      T#4: U8 shape=16x8 | 3*4
- name: an atomic as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 5f07a4d59dd465a0, 0x440: 5760744ee1677caa, 0x480: d1ccf7caa160aeb6, 0x4c0: 2696d2f746715ba4}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a4], a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a6], a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa065d49dd5a4075f
    a3: 0xaa7c67e14e746057
    a5: 0xb6ae60a1caf7ccd1
    a7: 0xa45b7146f7d29626
    x3: 6
    memory: {0x400: 62, 0x440: 5a, 0x480: d4, 0x4c0: 29}
    tiles:
      T#1: U32 | 0xd5a4075f | 0xd5a4075f
      T#2: U32 | 0x4e746057 | 0x4e746057
      T#3: U32 | 0xcaf7ccd1 | 0xcaf7ccd1
      T#4: U32 | 0xf7d29626 | 0xf7d29626
- name: an atomic as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 3280ca326ddb38ba, 0x440: ff7dd0add888e9bf, 0x480: 553365e78e9a16ad, 0x4c0: 4c67c1a6fdf2fcae}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xba38db6d32ca8032
    a3: 0xbfe988d8add07dff
    a5: 0xad169a8ee7653355
    a7: 0xaefcf2fda6c1674c
    x3: 4
    memory: {0x400: 35, 0x440: 027e, 0x480: 58, 0x4c0: 4f}
    tiles:
      T#1: U32 | 0x32ca8032 | 0x32ca8032
      T#2: U32 | 0xadd07dff | 0xadd07dff
      T#3: U32 | 0xe7653355 | 0xe7653355
      T#4: U32 | 0xa6c1674c | 0xa6c1674c
- name: an atomic as a tile's stride, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 06, 0x440: fbd5d133fd510533, 0x480: 04, 0x4c0: 312193fb870b31c1, 0x500: 07, 0x540: 0b8d41e96bd9339b, 0x580: 02, 0x5c0: 536143536585c547}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a5], a2, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [s0], a2, ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [s3], a2, ->s2
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 6
    a4: 4
    a7: 7
    s2: 2
    x3: 6
    memory: {0x400: 09, 0x480: 07, 0x500: 0a, 0x580: 05}
    tiles:
      T#1: U8 | 251 | 5
      T#2: U8 | 49 | 135
      T#3: U8 | 11 | 155
      T#4: U8 | 83 | 67
- name: an atomic as a tile's stride, at 5 to 8
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 06, 0x440: 05, 0x480: 07, 0x4c0: 06, 0x500: 8b7d4de3af7bdf07, 0x540: 2fbb09efe353c9b9, 0x580: 7583cb610345c315, 0x5c0: 0101a3b761b139df}}
  run: |
    C.BSTART.STD FALL
    ld.add [a1], a2, ->a0
    ld.add [a4], a2, ->a3
    ld.add [a6], a2, ->a5
    ld.add [s0], a2, ->a7
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 6
    a3: 5
    a5: 7
    a7: 6
    x3: 4
    memory: {0x400: 09, 0x440: 08, 0x480: 0a, 0x4c0: 09}
    tiles:
      T#1: U8 | 139 | 223
      T#2: U8 | 47 | 83
      T#3: U8 | 117 | 21
      T#4: U8 | 1 | 57
- name: a reserved load as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 818990ae531362b0, 0x440: 90867ece89f6eba2, 0x480: ccd9cf7d2bb019af, 0x4c0: f87162d7269f75ad}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    add a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb0621353ae908981, a3: 0xb0621353ae908984, a4: 0xa2ebf689ce7e8690, a6: 0xa2ebf689ce7e8693, a7: 0xaf19b02b7dcfd9cc, s1: 0xaf19b02b7dcfd9cf, s2: 0xad759f26d76271f8, s4: 0xad759f26d76271fb, x3: 6}
- name: a reserved load as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 5b718133758cafb1, 0x440: 6e714b6a995ea0a0, 0x480: ac6ef4e2ac83feb0, 0x4c0: 203ca0476cbb44ae}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb1af8c753381715b, a2: 0xa0a05e996a4b716e, a4: 0xb0fe83ace2f46eac, a6: 0xae44bb6c47a03c20, s1: 0xb1af8c753381715e, s2: 0xa0a05e996a4b7171, s3: 0xb0fe83ace2f46eaf, s4: 0xae44bb6c47a03c23, x3: 4}
- name: a reserved load as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: b605a9928e91aeba, 0x440: 12398a7cd905eaa3, 0x480: d0cb8b61750446b7, 0x4c0: b4862511ace032b4}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    lr.d [a5], ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbaae918e92a905b6, a3: 0xbaae918e92a905b9, a4: 0xa3ea05d97c8a3912, a6: 0xa3ea05d97c8a3915, a7: 0xb7460475618bcbd0, s1: 0xb7460475618bcbd3, s2: 0xb432e0ac112586b4, s4: 0xb432e0ac112586b7, x3: 79}
- name: a reserved load as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: eb9174177fc273ac, 0x440: 987f95cb9ef82eb9, 0x480: 8a7e3a9c4a38ceb4, 0x4c0: 43eebb2ceda191a3}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sub a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xac73c27f177491eb, a3: 0x538c3d80e88b6e18, a4: 0xb92ef89ecb957f98, a6: 0x46d10761346a806b, a7: 0xb4ce384a9c3a7e8a, s1: 0x4b31c7b563c58179, s2: 0xa391a1ed2cbbee43, s4: 0x5c6e5e12d34411c0, x3: 6}
- name: a reserved load as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 22a256ab668629aa, 0x440: ae90f194462a6fa9, 0x480: d7c38463fde0e9b3, 0x4c0: bf41e7aa87ff90b6}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xaa298666ab56a222, a2: 0xa96f2a4694f190ae, a4: 0xb3e9e0fd6384c3d7, a6: 0xb690ff87aae741bf, s1: 0x55d6799954a95de1, s2: 0x5690d5b96b0e6f55, s3: 0x4c161f029c7b3c2c, s4: 0x496f00785518be44, x3: 4}
- name: a reserved load as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 5f51f418eedd55b2, 0x440: ed3f8c37cf0ad8a3, 0x480: 801e75ad6feb42a2, 0x4c0: 5c59b4e66d7ddab3}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sll a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb255ddee18f4515f, a3: 0x92aeef70c7a28af8, a4: 0xa3d80acf378c3fed, a6: 0x1ec05679bc61ff68, a7: 0xa242eb6fad751e80, s1: 0x12175b7d6ba8f400, s2: 0xb3da7d6de6b4595c, s4: 0x9ed3eb6f35a2cae0, x3: 6}
- name: a reserved load as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 41152b833cdce4a6, 0x440: 04099f75ef366aa4, 0x480: 6f58112589070fab, 0x4c0: 3ef1b17e29724ca0}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa6e4dc3c832b1541, a2: 0xa46a36ef759f0904, a4: 0xab0f07892511586f, a6: 0xa04c72297eb1f13e, s1: 0x3726e1e41958aa08, s2: 0x2351b77bacf84820, s3: 0x58783c49288ac378, s4: 0x263914bf58f89f0, x3: 4}
- name: a reserved load as a shift amount, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 04, 0x440: 02, 0x480: 07, 0x4c0: 05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sll a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 4, a3: 48, a4: 2, a6: 12, a7: 7, s1: 0x180, s2: 5, s4: 96, x3: 6}
- name: a reserved load as a shift amount, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 05, 0x440: 05, 0x480: 02, 0x4c0: 07}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a2, ->s2
    addi x3, 1, ->x3
    sll s0, a4, ->s3
    addi x3, 1, ->x3
    sll s0, a6, ->s4
    C.BSTOP
  expect: {a0: 5, a2: 5, a4: 2, a6: 7, s1: 96, s2: 96, s3: 12, s4: 0x180, x3: 4}
- name: a reserved load as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 54222107fd0313ac, 0x440: b12fa5208f76a3bb, 0x480: f279fdbee0b571a9, 0x4c0: 85ac1a0dc92b9aa2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    bxu a0, 0, 63, ->a2
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xac1303fd07212254, a2: 0x2c1303fd07212254, a3: 0xbba3768f20a52fb1, a5: 0x3ba3768f20a52fb1, a6: 0xa971b5e0befd79f2, s0: 0x2971b5e0befd79f2, s1: 0xa29a2bc90d1aac85, s3: 0x229a2bc90d1aac85, x3: 6}
- name: a reserved load as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: bd9acc2ea8ae92a1, 0x440: ee557e673a2b52be, 0x480: 527d6ee7f58f9db4, 0x4c1: 3f4fd77da44eb0}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xa192aea82ecc9abd, a2: 0xbe522b3a677e55ee, a4: 0xb49d8ff5e76e7d52, a6: 0xb04ea47dd74f3f00, s0: 0x2192aea82ecc9abd, s1: 0x3e522b3a677e55ee, s2: 0x349d8ff5e76e7d52, s3: 0x304ea47dd74f3f00, x3: 4}
- name: a reserved load as a predicate, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 03, 0x440: 03, 0x480: 07, 0x4c0: 05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    csel a0, a2, zero, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 3, a3: 3, a4: 3, a6: 3, a7: 7, s1: 3, s2: 5, s4: 3, x3: 6}
- name: a reserved load as a predicate, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 07, 0x440: 05, 0x480: 04, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    csel a0, s0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, s0, zero, ->s2
    addi x3, 1, ->x3
    csel a4, s0, zero, ->s3
    addi x3, 1, ->x3
    csel a6, s0, zero, ->s4
    C.BSTOP
  expect: {a0: 7, a2: 5, a4: 4, a6: 4, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a reserved load as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0x400, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    csel a0, a2, a3, ->a4
    lr.d [a6], ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a7
    lr.d [s1], ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a2, a3, ->s2
    lr.d [s4], ->s3
    (addi x3, 1, ->x3)*3
    csel s3, a2, a3, ->s5
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
- name: a reserved load as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0x400, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    csel a0, s0, s1, ->s2
    addi x3, 1, ->x3
    csel a2, s0, s1, ->s3
    addi x3, 1, ->x3
    csel a4, s0, s1, ->s4
    addi x3, 1, ->x3
    csel a6, s0, s1, ->s5
    C.BSTOP
  expect: {a0: 0, a2: 0, a4: 0, a6: 0, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
- name: a reserved load as a true choice, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0966547d8ec555a3, 0x440: 56762a2aa41d38bd, 0x480: 0bd10c29b598dbb1, 0x4c0: a06c3be16f99f2b0}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    csel a2, a0, zero, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xa355c58e7d546609, a3: 0xa355c58e7d546609, a4: 0xbd381da42a2a7656, a6: 0xbd381da42a2a7656, a7: 0xb1db98b5290cd10b, s1: 0xb1db98b5290cd10b, s2: 0xb0f2996fe13b6ca0, s4: 0xb0f2996fe13b6ca0, x3: 6}
- name: a reserved load as a true choice, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 1ec97a23cdc548b9, 0x440: b8853d5ce8bbc9b5, 0x480: 20daa716189482bc, 0x4c0: 4130796c840506a8}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb948c5cd237ac91e, a2: 0xb5c9bbe85c3d85b8, a4: 0xbc82941816a7da20, a6: 0xa80605846c793041, s1: 0xb948c5cd237ac91e, s2: 0xb5c9bbe85c3d85b8, s3: 0xbc82941816a7da20, s4: 0xa80605846c793041, x3: 4}
- name: a reserved load as a false choice, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f43e3e2866b072a6, 0x440: db8337c4cbe61bbe, 0x480: 2cd28233c3530ea7, 0x4c0: f1ed30bb6ada07b9}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    csel zero, a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa672b066283e3ef4, a3: 0xa672b066283e3ef4, a4: 0xbe1be6cbc43783db, a6: 0xbe1be6cbc43783db, a7: 0xa70e53c33382d22c, s1: 0xa70e53c33382d22c, s2: 0xb907da6abb30edf1, s4: 0xb907da6abb30edf1, x3: 6}
- name: a reserved load as a false choice, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: debf05ac844af8b3, 0x440: 3d70dba0e9030aa1, 0x480: 11124a8d3c6833b9, 0x4c0: 748d99d347a93bab}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb3f84a84ac05bfde, a2: 0xa10a03e9a0db703d, a4: 0xb933683c8d4a1211, a6: 0xab3ba947d3998d74, s1: 0xb3f84a84ac05bfde, s2: 0xa10a03e9a0db703d, s3: 0xb933683c8d4a1211, s4: 0xab3ba947d3998d74, x3: 4}
- name: a reserved load as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0xb8a47bb1e308635c, a4: -91, a5: 0x440, a6: 0xaedda0b51e88c162, s0: -91, s1: 0x480, s2: 0xb9397b7e917953ac, s4: -91, s5: 0x4c0, s6: 0xa7a0d15ac80548d7, memory: {0x400: 5c6308e3b17ba4b8, 0x440: 62c1881eb5a0ddae, 0x480: ac5379917e7b39b9, 0x4c0: d74805c85ad1a0a7}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    cmp.eq a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    lr.d [s1], ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    lr.d [s5], ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb8a47bb1e308635c, a3: 1, a4: 0xaedda0b51e88c162, a7: 1, s0: 0xb9397b7e917953ac, s3: 1, s4: 0xa7a0d15ac80548d7, s7: 1, x3: 6}
- name: a reserved load as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa9b8e3a9570a0a90, s2: 0xa5f86dd7cd30d426, s4: 0xb8f0777088e21b7e, s6: 0xaabdea1b32921fa2, memory: {0x400: 900a0a57a9e3b8a9, 0x440: 26d430cdd76df8a5, 0x480: 7e1be2887077f0b8, 0x4c0: a21f92321beabdaa}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xa9b8e3a9570a0a90, a2: 0xa5f86dd7cd30d426, a4: 0xb8f0777088e21b7e, a6: 0xaabdea1b32921fa2, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a reserved load as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0xa166f28b51e43fcb, a4: -91, a5: 0x440, a6: 0xae2b65c4580a9557, s0: -91, s1: 0x480, s2: 0xbf2164e971aa744a, s4: -91, s5: 0x4c0, s6: 0xb8e56ba62a30a73f, memory: {0x400: cb3fe4518bf266a1, 0x440: 57950a58c4652bae, 0x480: 4a74aa71e96421bf, 0x4c0: 3fa7302aa66be5b8}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    cmp.eq a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    lr.d [s1], ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    lr.d [s5], ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xa166f28b51e43fcb, a3: 1, a4: 0xae2b65c4580a9557, a7: 1, s0: 0xbf2164e971aa744a, s3: 1, s4: 0xb8e56ba62a30a73f, s7: 1, x3: 6}
- name: a reserved load as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xbfcd0764d5066d96, s2: 0xbbb91786ef1a3f69, s4: 0xb74a9e388b112ba4, s6: 0xb35cb8fb32f64ecf, memory: {0x400: 966d06d56407cdbf, 0x440: 693f1aef8617b9bb, 0x480: a42b118b389e4ab7, 0x4c0: cf4ef632fbb85cb3}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xbfcd0764d5066d96, a2: 0xbbb91786ef1a3f69, a4: 0xb74a9e388b112ba4, a6: 0xb35cb8fb32f64ecf, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a reserved load as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: d3ca51e1f8b699a4, 0x440: aef390548d5af2b7, 0x480: c8d97f8e8a9a56a3, 0x4c0: ba403ca6e33f0dbc}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    mul a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa499b6f8e151cad3, a3: 0xedcd24eaa3f56079, a4: 0xb7f25a8d5490f3ae, a6: 0x27d70fa7fdb2db0a, a7: 0xa3569a8a8e7fd9c8, s1: 0xea03cf9fab7f8d58, s2: 0xbc0d3fe3a63c40ba, s4: 0x3427bfaaf2b4c22e, x3: 6}
- name: a reserved load as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: f439a0b92e5bd3b6, 0x440: 14cbefc307661da4, 0x480: 90ed74fe7da90ebc, 0x4c0: d2f113d850e9dfa0}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb6d35b2eb9a039f4, a2: 0xa41d6607c3efcb14, a4: 0xbc0ea97dfe74ed90, a6: 0xa0dfe950d813f1d2, s1: 0x247a118c2ce0addc, s2: 0xec5832174bcf613c, s3: 0x342bfc79fb5ec8b0, s4: 0xe29fbbf2883bd576, x3: 4}
- name: a reserved load as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 31932c65ba712cb8, 0x440: 22959767145152bc, 0x480: 43cb8391a66da2b7, 0x4c0: e409441bdf0d92b4}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    mul a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb82c71ba652c9331, a3: 0x2885552f2f85b993, a4: 0xbc52511467979522, a6: 0x34f6f33d36c6bf66, a7: 0xb7a26da69183cb43, s1: 0x26e748f3b48b61c9, s2: 0xb4920ddf1b4409e4, s4: 0x1db6299d51cc1dac, x3: 6}
- name: a reserved load as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 61eb124897b4d2b4, 0x440: ec894133f25146b2, 0x480: e26bf8b049ccf8af, 0x4c0: f965e8aef98e63b2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb4d2b4974812eb61, a2: 0xb24651f2334189ec, a4: 0xaff8cc49b0f86be2, a6: 0xb2638ef9aee865f9, s1: 0x1e781dc5d838c223, s2: 0x16d2f5d699c49dc4, s3: 0xfea64dd12e943a6, s4: 0x172aaced0cb931eb, x3: 4}
- name: a reserved load as an addend, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 34c50932f4f884a9, 0x440: 1bc3ded63785c6b7, 0x480: 15974dd595970ebd, 0x4c0: 7e4245d25cc7f6b2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    madd a2, a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa984f8f43209c534, a3: 0xa984f8f43209c53d, a4: 0xb7c68537d6dec31b, a6: 0xb7c68537d6dec324, a7: 0xbd0e9795d54d9715, s1: 0xbd0e9795d54d971e, s2: 0xb2f6c75cd245427e, s4: 0xb2f6c75cd2454287, x3: 6}
- name: a reserved load as an addend, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 5da622f9047989b1, 0x440: df88e7a8e5ac86b6, 0x480: fabb6d14af7abebd, 0x4c0: 18ffe62b3681e2b4}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb1897904f922a65d, a2: 0xb686ace5a8e788df, a4: 0xbdbe7aaf146dbbfa, a6: 0xb4e281362be6ff18, s1: 0xb1897904f922a666, s2: 0xb686ace5a8e788e8, s3: 0xbdbe7aaf146dbc03, s4: 0xb4e281362be6ff21, x3: 4}
- name: a reserved load as a dividend, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 61bf272154d498bd, 0x440: d94a3ad49cfa7bb1, 0x480: 69537e2dce54ddbd, 0x4c0: bd541930b8a842a1}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    rem a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbd98d4542127bf61, a3: 0xffffffffffffad34, a4: 0xb17bfa9cd43a4ad9, a6: 0xffffffffffffa2f2, a7: 0xbddd54ce2d7e5369, s1: 0xffffffffffff6ce6, s2: 0xa142a8b8301954bd, s4: 0xffffffffffff24c3, x3: 6}
- name: a reserved load as a dividend, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 468dc71ede8b51aa, 0x440: d4ba6a5b4bfb73ad, 0x480: ee010f48e7c4a7a3, 0x4c0: b7760188cbe5c7ab}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xaa518bde1ec78d46, a2: 0xad73fb4b5b6abad4, a4: 0xa3a7c4e7480f01ee, a6: 0xabc7e5cb880176b7, s1: 0xffffffffffff7018, s2: 0xffffffffffff6f9f, s3: 0xffffffffffff938f, s4: 0xffffffffffffd5fe, x3: 4}
- name: a reserved load as a divisor, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0x800000000000004d, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: e2add3b2c77c94b3, 0x440: 7e2fddd0cfa295a3, 0x480: e500d8b525ba4bb7, 0x4c0: 9a9206f8c539f9a8}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    div a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb3947cc7b2d3ade2, a3: 1, a4: 0xa395a2cfd0dd2f7e, a6: 1, a7: 0xb74bba25b5d800e5, s1: 1, s2: 0xa8f939c5f806929a, s4: 1, x3: 6}
- name: a reserved load as a divisor, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x800000000000004d, memory: {0x400: d7e66ed7c0021ebc, 0x440: 32e20205fc1c7eb5, 0x480: 188fb946bb8c6dad, 0x4c0: 67facd3bd1cd29a3}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xbc1e02c0d76ee6d7, a2: 0xb57e1cfc0502e232, a4: 0xad6d8cbb46b98f18, a6: 0xa329cdd13bcdfa67, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a reserved load as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: 17a5, 0x441: 04, 0x480: 6b68, 0x4c0: 8004, 0x500: 5dd3, 0x541: 05, 0x580: db93, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    ldi [a0, 0], ->a2
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0xa517, a3: 0x480, a5: 0x686b, a6: 0x500, s0: 0xd35d, s1: 0x580, s3: 0x93db, x3: 6}
- name: a reserved load as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: dbd4, 0x441: 04, 0x480: 372a, 0x4c0: 8004, 0x500: 8fb1, 0x541: 05, 0x580: 6199, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s0: 0xd4db, s1: 0x2a37, s2: 0xb18f, s3: 0x9961, x3: 4}
- name: a reserved load as a load's index, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 06, 0x440: a197bb012fd31117, 0x480: 05, 0x4c0: d103eb838941e547, 0x500: 06, 0x540: 452f01a75b55b91f, 0x580: 05, 0x5c0: 6709bde3e5b52d23}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lbu [a2, a0], ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    lr.d [s1], ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    lr.d [s5], ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 6, a3: 17, a4: 5, a7: 65, s0: 6, s3: 0xb9, s4: 5, s7: 0xb5, x3: 6}
- name: a reserved load as a load's index, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 04, 0x440: 03, 0x480: 05, 0x4c0: 04, 0x500: 63098bade7550fcd, 0x540: 133741e3f15b7fc5, 0x580: bbe1a33989691f07, 0x5c0: d119cf69c34b27a9}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a2], ->s3
    addi x3, 1, ->x3
    lbu [s4, a4], ->s5
    addi x3, 1, ->x3
    lbu [s6, a6], ->s7
    C.BSTOP
  expect: {a0: 4, a2: 3, a4: 5, a6: 4, s1: 0xe7, s3: 0xe3, s5: 105, s7: 0xc3, x3: 4}
- name: a reserved load as a store's data, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: c2fc74b7d8ca30a3, 0x480: d39908e6e6d21cb0, 0x500: b29ea86a3d0924a1, 0x580: 29569a30b1d3cebc}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sdi a0, [a2, 0]
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xa330cad8b774fcc2, a3: 0xb01cd2e6e60899d3, a6: 0xa124093d6aa89eb2, s1: 0xbcced3b1309a5629, x3: 6, memory: {0x440: c2fc74b7d8ca30a3, 0x4c0: d39908e6e6d21cb0, 0x540: b29ea86a3d0924a1, 0x5c0: 29569a30b1d3cebc}}
- name: a reserved load as a store's data, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: db7bc63494f492af, 0x440: 4bbfb5dee52eb4a5, 0x480: a840146ed609c8b9, 0x4c0: 6e37953292a824b6}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xaf92f49434c67bdb, a2: 0xa5b42ee5deb5bf4b, a4: 0xb9c809d66e1440a8, a6: 0xb624a8923295376e, x3: 4, memory: {0x500: db7bc63494f492af, 0x540: 4bbfb5dee52eb4a5, 0x580: a840146ed609c8b9, 0x5c0: 6e37953292a824b6}}
- name: a reserved load as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: fc4493f4490953b6, 0x480: aade2cbd2d8b9ea9, 0x500: 7c811adfaf8ecfa8, 0x580: 3eb3ff8356cbf2a5}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    hl.sdip a2, a0, [a3, 0]
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb6530949f49344fc, a4: 0xa99e8b2dbd2cdeaa, a7: 0xa8cf8eafdf1a817c, s2: 0xa5f2cb5683ffb33e, x3: 6, memory: {0x440: 0300000000000000 fc4493f4490953b6, 0x4c0: 0300000000000000 aade2cbd2d8b9ea9, 0x540: 0300000000000000 7c811adfaf8ecfa8, 0x5c0: 0300000000000000 3eb3ff8356cbf2a5}}
- name: a reserved load as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: c39ca18b89dfcbaa, 0x440: d768f76791d6edb9, 0x480: 3d7cfa61597d13bf, 0x4c0: 106d47ec16574ab3}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xaacbdf898ba19cc3, a2: 0xb9edd69167f768d7, a4: 0xbf137d5961fa7c3d, a6: 0xb34a5716ec476d10, x3: 4, memory: {0x500: 0300000000000000 c39ca18b89dfcbaa, 0x540: 0300000000000000 d768f76791d6edb9, 0x580: 0300000000000000 3d7cfa61597d13bf, 0x5c0: 0300000000000000 106d47ec16574ab3}}
- name: a reserved load as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 71a4, 0x441: 04, 0x480: 8765, 0x4c0: 8004, 0x500: e305, 0x541: 05, 0x580: 57da, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sdi a2, [a0, 1]
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    lr.d [a6], ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a reserved load as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 6f74, 0x441: 04, 0x480: 67b2, 0x4c0: 8004, 0x500: c54e, 0x541: 05, 0x580: c7ad, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sdi s0, [a0, 1]
    addi x3, 1, ->x3
    sdi s0, [a2, 1]
    addi x3, 1, ->x3
    sdi s0, [a4, 1]
    addi x3, 1, ->x3
    sdi s0, [a6, 1]
    C.BSTOP
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a reserved load as a store's index, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x480: 07, 0x500: 06, 0x580: 05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sb a2, [a3, a0]
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 3, a4: 7, a7: 6, s2: 5, x3: 6, memory: {0x443: 03, 0x4c7: 03, 0x546: 03, 0x5c5: 03}}
- name: a reserved load as a store's index, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x440: 04, 0x480: 03, 0x4c0: 02}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sb s0, [s1, a0]
    addi x3, 1, ->x3
    sb s0, [s2, a2]
    addi x3, 1, ->x3
    sb s0, [s3, a4]
    addi x3, 1, ->x3
    sb s0, [s4, a6]
    C.BSTOP
  expect: {a0: 3, a2: 4, a4: 3, a6: 2, x3: 4, memory: {0x503: 03, 0x544: 03, 0x583: 03, 0x5c2: 03}}
- name: a reserved load as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 2911, 0x441: 04, 0x480: f983, 0x4c0: 8004, 0x500: 7b97, 0x541: 05, 0x580: d782, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    ld.add [a0], a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x1129, a4: 0x480, a6: 0x83f9, a7: 0x500, s1: 0x977b, s2: 0x580, s4: 0x82d7, x3: 6, memory: {0x400: 2c, 0x480: fc, 0x500: 7e, 0x580: da}}
- name: a reserved load as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: f97e, 0x441: 04, 0x480: 7348, 0x4c0: 8004, 0x500: 7f50, 0x541: 05, 0x580: 5790, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s1: 0x7ef9, s2: 0x4873, s3: 0x507f, s4: 0x9057, x3: 4, memory: {0x400: fc, 0x480: 76, 0x500: 82, 0x580: 5a}}
- name: a reserved load as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: df945ec4a3b9a1bb, 0x480: dc928089e2738ebc, 0x500: b5943573d50ad2b7, 0x580: cf39f1b2dd334fbb}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    sd.add [a2], a0
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xbba1b9a3c45e94df, a3: 0xbc8e73e2898092dc, a6: 0xb7d20ad5733594b5, s1: 0xbb4f33ddb2f139cf, x3: 6, memory: {0x440: df945ec4a3b9a1bb, 0x4c0: dc928089e2738ebc, 0x540: b5943573d50ad2b7, 0x5c0: cf39f1b2dd334fbb}}
- name: a reserved load as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: a5a61f5cf50529b6, 0x440: 96f6414a697fb5a0, 0x480: 6c7121aa8ca84ca1, 0x4c0: 47e0295ddb80f9b7}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xb62905f55c1fa6a5, a2: 0xa0b57f694a41f696, a4: 0xa14ca88caa21716c, a6: 0xb7f980db5d29e047, x3: 4, memory: {0x500: a5a61f5cf50529b6, 0x540: 96f6414a697fb5a0, 0x580: 6c7121aa8ca84ca1, 0x5c0: 47e0295ddb80f9b7}}
- name: a reserved load as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 8e68b0a0f90213ad, 0x480: 85886d667f3558bb, 0x500: 1e8e2fe676ebb6a1, 0x580: 746e542b6eb0a0b0}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    casd [a2], zero, a0, ->zero
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xad1302f9a0b0688e, a3: 0xbb58357f666d8885, a6: 0xa1b6eb76e62f8e1e, s1: 0xb0a0b06e2b546e74, x3: 6, memory: {0x440: 8e68b0a0f90213ad, 0x4c0: 85886d667f3558bb, 0x540: 1e8e2fe676ebb6a1, 0x5c0: 746e542b6eb0a0b0}}
- name: a reserved load as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 74cd5e2c3e410bbf, 0x440: 72c55d08471c20a4, 0x480: c552d328dc62bdb0, 0x4c0: 110cb003023bf1aa}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xbf0b413e2c5ecd74, a2: 0xa4201c47085dc572, a4: 0xb0bd62dc28d352c5, a6: 0xaaf13b0203b00c11, x3: 4, memory: {0x500: 74cd5e2c3e410bbf, 0x540: 72c55d08471c20a4, 0x580: c552d328dc62bdb0, 0x5c0: 110cb003023bf1aa}}
- name: a reserved load as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3179d0ab5412e6a1, 0x440: bf1897f3f1eb6da7, 0x480: b5d5b0d31f8faba5, 0x4c0: 9aa4af51f2fa66a4}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    fadd.fd a0, a2, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa1e61254abd07931, a3: 0xa1e61254abd07931, a4: 0xa76debf1f39718bf, a6: 0xa76debf1f39718bf, a7: 0xa5ab8f1fd3b0d5b5, s1: 0xa5ab8f1fd3b0d5b5, s2: 0xa466faf251afa49a, s4: 0xa466faf251afa49a, x3: 6, flags: inexact}
- name: a reserved load as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 32be05ce799d28a9, 0x440: 02b8a26b38396bb4, 0x480: d216597c947faebb, 0x4c0: a58385368e82e1ab}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa9289d79ce05be32, a2: 0xb46b39386ba2b802, a4: 0xbbae7f947c5916d2, a6: 0xabe1828e368583a5, s1: 0xa9289d79ce05be32, s2: 0xb46b39386ba2b802, s3: 0xbbae7f947c5916d2, s4: 0xabe1828e368583a5, x3: 4, flags: inexact}
- name: a reserved load as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: a18765c4449dabb8, 0x440: f8ac40cca52e42af, 0x480: 171b4f539eb7f5a8, 0x4c0: 2a581b8e6f2332b5}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    fsub.fd a2, a0, ->a3
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb8ab9d44c46587a1, a3: 0x38ab9d44c46587a1, a4: 0xaf422ea5cc40acf8, a6: 0x2f422ea5cc40acf8, a7: 0xa8f5b79e534f1b17, s1: 0x28f5b79e534f1b17, s2: 0xb532236f8e1b582a, s4: 0x3532236f8e1b582a, x3: 6, flags: inexact}
- name: a reserved load as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 35950a982f7ee6b5, 0x440: 813791b2ef472eab, 0x480: c9bc5c5b9d5c62b9, 0x4c0: d12abc22b06189bc}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb5e67e2f980a9535, a2: 0xab2e47efb2913781, a4: 0xb9625c9d5b5cbcc9, a6: 0xbc8961b022bc2ad1, s1: 0x35e67e2f980a9535, s2: 0x2b2e47efb2913781, s3: 0x39625c9d5b5cbcc9, s4: 0x3c8961b022bc2ad1, x3: 4, flags: inexact}
- name: a reserved load as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 16f8a063493538ac, 0x440: 1eb47f0549ec15b6, 0x480: dafe377798d5f3a3, 0x4c0: cae7977af57aeea5}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    fmadd.fd zero, zero, a0, ->a2
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xac38354963a0f816, a2: 0xac38354963a0f816, a3: 0xb615ec49057fb41e, a5: 0xb615ec49057fb41e, a6: 0xa3f3d5987737feda, s0: 0xa3f3d5987737feda, s1: 0xa5ee7af57a97e7ca, s3: 0xa5ee7af57a97e7ca, x3: 6}
- name: a reserved load as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: b9e87228baec38a5, 0x440: d685aea759c239a9, 0x480: d78912dc610756b9, 0x4c0: e4d610e479c51dad}}
  run: |
    C.BSTART.FP FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0xa538ecba2872e8b9, a2: 0xa939c259a7ae85d6, a4: 0xb9560761dc1289d7, a6: 0xad1dc579e410d6e4, s0: 0xa538ecba2872e8b9, s1: 0xa939c259a7ae85d6, s2: 0xb9560761dc1289d7, s3: 0xad1dc579e410d6e4, x3: 4}
- name: a reserved load as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0xa3efe51a392e4d7e, a3: -91, a4: 0x440, a5: 0xa4f9d38c72327ea4, a6: -91, a7: 0x480, s0: 0xa7ebf77410e81513, s1: -91, s2: 0x4c0, s3: 0xb5b6e1e7c70d1752, memory: {0x400: 7e4d2e391ae5efa3, 0x440: a47e32728cd3f9a4, 0x480: 1315e81074f7eba7, 0x4c0: 52170dc7e7e1b6b5}}
  run: |
    C.BSTART COND, 128
    lr.d [a1], ->a0
    setc.ne a0, a2
    C.BSTOP
    C.BSTART COND, 128
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    setc.ne a3, a5
    C.BSTOP
    C.BSTART COND, 128
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    setc.eq a6, s0
    C.BSTOP
    C.BSTART COND, 128
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x234, a0: 0xa3efe51a392e4d7e, a3: 0xa4f9d38c72327ea4, a6: 0xa7ebf77410e81513, s1: 0xb5b6e1e7c70d1752, x3: 6}
- name: a reserved load as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb13b05e4c38be27d, s1: 0xb35e39439d6bb3bb, s2: 0xb880a1afcb4850bf, s3: 0xa0f7867a8b54119f, memory: {0x400: 7de28bc3e4053bb1, 0x440: bbb36b9d43395eb3, 0x480: bf5048cbafa180b8, 0x4c0: 9f11548b7a86f7a0}}
  run: |
    C.BSTART COND, 128
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    setc.eq a0, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a4, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a6, s3
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xb13b05e4c38be27d, a2: 0xb35e39439d6bb3bb, a4: 0xb880a1afcb4850bf, a6: 0xa0f7867a8b54119f, x3: 4}
- name: a reserved load as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: 0xbf34b45b2e264d1e, a3: -91, a4: 0x440, a5: 0xa0d019bc5205f15c, a6: -91, a7: 0x480, s0: 0xbf4e81043484343f, s1: -91, s2: 0x4c0, s3: 0xbe8590b587583047, memory: {0x400: 1e4d262e5bb434bf, 0x440: 5cf10552bc19d0a0, 0x480: 3f34843404814ebf, 0x4c0: 47305887b59085be}}
  run: |
    C.BSTART COND, 128
    lr.d [a1], ->a0
    setc.eq a2, a0
    C.BSTOP
    C.BSTART COND, 128
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 128
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    setc.eq s0, a6
    C.BSTOP
    C.BSTART COND, 128
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    setc.eq s3, s1
    C.BSTOP
  expect: {tpc: 0x500, a0: 0xbf34b45b2e264d1e, a3: 0xa0d019bc5205f15c, a6: 0xbf4e81043484343f, s1: 0xbe8590b587583047, x3: 6}
- name: a reserved load as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa3cf001162541d81, s1: 0xb95ccc9aad2c114e, s2: 0xba285651c7161f29, s3: 0xa62813b6fef89590, memory: {0x400: 811d54621100cfa3, 0x440: 4e112cad9acc5cb9, 0x480: 291f16c7515628ba, 0x4c0: 9095f8feb61328a6}}
  run: |
    C.BSTART COND, 128
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    setc.ne s0, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s1, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s3, a6
    C.BSTOP
  expect: {tpc: 0x42e, a0: 0xa3cf001162541d81, a2: 0xb95ccc9aad2c114e, a4: 0xba285651c7161f29, a6: 0xa62813b6fef89590, x3: 4}
- name: a reserved load as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x400, a3: 0x418, a4: 0x440, a6: 0x522, a7: 0x480, s1: 0x630, s2: 0x4c0, memory: {0x400: 1002, 0x440: 1a03, 0x480: 2804, 0x4c0: 3205}}
  run: |
    C.BSTART DIRECT, 128
    lr.d [a1], ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x210, a2: 0x212, a3: 0x31a, a5: 0x31c, a6: 0x428, s0: 0x42a, s1: 0x532, s3: 0x534, x3: 6}
- name: a reserved load as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x400, a3: 0x416, a4: 0x440, a6: 0x522, a7: 0x480, s1: 0x62c, s2: 0x4c0, memory: {0x400: 0e02, 0x440: 1a03, 0x480: 2404, 0x4c0: 3805}}
  run: |
    C.BSTART DIRECT, 128
    lr.d [a1], ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    lr.d [a4], ->a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x540, a0: 0x20e, a2: 0x210, a3: 0x31a, a5: 0x31c, a6: 0x424, s0: 0x426, s1: 0x538, s3: 0x53a, x3: 22}
- name: a reserved load as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x400, a3: 0x40c, a4: 0x440, a6: 0x516, a7: 0x480, s1: 0x61e, s2: 0x4c0, memory: {0x400: 0802, 0x440: 1203, 0x480: 1a04, 0x4c0: 2a05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    jr a0, 0
    addtpc 0, ->a2
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x530, a0: 0x208, a2: 0x208, a3: 0x312, a5: 0x312, a6: 0x41a, s0: 0x41a, s1: 0x52a, s3: 0x52a, x3: 6}
- name: a reserved load as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x400, a3: 0x40e, a4: 0x440, a6: 0x51a, a7: 0x480, s1: 0x626, s2: 0x4c0, memory: {0x400: 0a02, 0x440: 1603, 0x480: 2204, 0x4c0: 3205}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    lr.d [a4], ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x20a, a2: 0x20a, a3: 0x316, a5: 0x316, a6: 0x422, s0: 0x422, s1: 0x532, s3: 0x532, x3: 22}
- name: a reserved load as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 604c88829e4495bc, 0x440: 2985ca621c56a0a5, 0x480: b32bc924349f11ba, 0x4c0: 8d3ed8cdce3b8abd}}
  run: |
    C.BSTART.SYS FALL
    lr.d [a1], ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xbc95449e82884c60, a2: 0xbc95449e82884c60, a3: 0xa5a0561c62ca8529, a5: 0xa5a0561c62ca8529, a6: 0xba119f3424c92bb3, s0: 0xba119f3424c92bb3, s1: 0xbd8a3bcecdd83e8d, s3: 0xbd8a3bcecdd83e8d, x3: 6}
- name: a reserved load as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 9853aeff2c7effbe, 0x440: 21913194670ee8bd, 0x480: 5a22827dab2e75ae, 0x4c0: dd0cd720b4806eac}}
  run: |
    C.BSTART.SYS FALL
    lr.d [a1], ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    lr.d [a4], ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xbeff7e2cffae5398, a2: 0xbeff7e2cffae5398, a3: 0xbde80e6794319121, a5: 0xbde80e6794319121, a6: 0xae752eab7d82225a, s0: 0xae752eab7d82225a, s1: 0xac6e80b420d70cdd, s3: 0xac6e80b420d70cdd, x3: 22}
- name: a reserved load as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: c86318c93e43ccab, 0x440: 43f26c1136d3faa0, 0x480: ee1be9fa9fd7ffba, 0x4c0: 262824b5eb8502bf}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    lr.d [a3], ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    lr.d [a5], ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xabcc433ec91863c8, a2: 0xa0fad336116cf243, a4: 0xbaffd79ffae91bee, a6: 0xbf0285ebb5242826, x3: 6, memory: {0x3c0: 262824b5eb8502bf 8004000000000000 ee1be9fa9fd7ffba 4004000000000000 43f26c1136d3faa0 0004000000000000 c86318c93e43ccab}}
- name: a reserved load as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 78e93f2b0ace45af, 0x440: 01cf0b0a506113af, 0x480: b0db88f8236dc2a6, 0x4c0: a91300f0e5ca0abe}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xaf45ce0a2b3fe978, a2: 0xaf1361500a0bcf01, a4: 0xa6c26d23f888dbb0, a6: 0xbe0acae5f00013a9, x3: 4, memory: {0x3c0: a91300f0e5ca0abe 8004000000000000 b0db88f8236dc2a6 4004000000000000 01cf0b0a506113af 0004000000000000 78e93f2b0ace45af 01}}
- name: a reserved load as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: f345, 0x441: 04, 0x480: 3791852ba9dbff21, 0x4c0: 73f0, 0x500: c004, 0x540: 41d55b5d9991d189, 0x580: d3f8, 0x5c0: 8005, 0x600: 3d6957c57dbbe967, 0x640: e9ec, 0x680: 4006, 0x6c0: fdb7415dc12f4163}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.STD FALL
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.STD FALL
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: 379185, 0x4c0: 41d55b, 0x580: 3d6957, 0x640: fdb741}}
- name: a reserved load as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 0159, 0x441: 04, 0x480: 5773, 0x4c0: 8004, 0x500: e31f, 0x541: 05, 0x580: 0fe8, 0x5c0: 8005, 0x600: d1899de3711f13f1, 0x640: d7a16157cfbdfb67, 0x680: 9dc76fc1cd5f09a7, 0x6c0: 55335fefb1e7dd07}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s0, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a2, s2, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, s3, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, s4, s1]
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x400: d1899d, 0x480: d7a161, 0x500: 9dc76f, 0x580: 55335f}}
- name: a reserved load as a fill's value, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 07, 0x480: 04, 0x500: 03, 0x580: 02}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.STD FALL
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.STD FALL
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    lr.d [s3], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 7, a4: 4, a7: 3, s2: 2, x3: 6, memory: {0x440: 070707, 0x4c0: 040404, 0x540: 030303, 0x5c0: 020202}}
- name: a reserved load as a fill's value, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x440: 02, 0x480: 06, 0x4c0: 05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s0, a0, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a2, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a4, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a6, s1]
  expect: {a0: 4, a2: 2, a4: 6, a6: 5, x3: 4, memory: {0x500: 040404, 0x540: 020202, 0x580: 060606, 0x5c0: 050505}}
- name: a reserved load as a copy's length, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 06, 0x480: ef8bad67f70f7577, 0x4c0: 05, 0x540: 773b319777bf33b5, 0x580: 06, 0x600: ef236f37edf547e9, 0x640: 02, 0x6c0: ef178927d583018d}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.STD FALL
    lr.d [a5], ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.STD FALL
    lr.d [s1], ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    lr.d [s5], ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 6, a4: 5, s0: 6, s4: 2, x3: 6, memory: {0x440: ef8bad67f70f, 0x500: 773b319777, 0x5c0: ef236f37edf5, 0x680: ef17}}
- name: a reserved load as a copy's length, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 04, 0x440: 06, 0x480: 03, 0x4c0: 03, 0x540: 5f2171c1d38d35e9, 0x5c0: dfcf07130b0bf7d9, 0x640: 3147f5bdf7132931, 0x6c0: f1293f97cf31c145}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s6, s7, a6]
  expect: {a0: 4, a2: 6, a4: 3, a6: 3, x3: 4, memory: {0x500: 5f2171c1, 0x580: dfcf07130b0b, 0x600: 3147f5, 0x680: f1293f}}
- name: a reserved load as a dimension, at 1 to 4
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 06, 0x440: 02, 0x480: 05, 0x4c0: 06}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a6], ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [s0], ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 2, a5: 5, a7: 6, x3: 6, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3 3, T#3: U8 | 3*5, T#4: U8 | 3*6}}
- name: a reserved load as a dimension, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 06, 0x440: 04, 0x480: 05, 0x4c0: 05}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a2: 4, a4: 5, a6: 5, x3: 4, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3*4, T#3: U8 | 3*5, T#4: U8 | 3*5}}
- name: a reserved load as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 1cfac2301b8afea7, 0x440: 855b4b5cea1398a6, 0x480: 9fcd488693f323aa, 0x4c0: d15924087e3c01a5}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a3], ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a5], ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa7fe8a1b30c2fa1c
    a2: 0xa69813ea5c4b5b85
    a4: 0xaa23f3938648cd9f
    a6: 0xa5013c7e082459d1
    x3: 6
    tiles:
      T#1: U32 | 0x30c2fa1c | 0x30c2fa1c
      T#2: U32 | 0x5c4b5b85 | 0x5c4b5b85
      T#3: U32 | 0x8648cd9f | 0x8648cd9f
      T#4: U32 | 0x082459d1 | 0x082459d1
- name: a reserved load as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: ac1a5428dc231bb9, 0x440: f5d960ac8cc381b7, 0x480: b9467fe403fa4fb3, 0x4c0: dd219a167c4ddbab}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb91b23dc28541aac
    a2: 0xb781c38cac60d9f5
    a4: 0xb34ffa03e47f46b9
    a6: 0xabdb4d7c169a21dd
    x3: 4
    tiles:
      T#1: U32 | 0x28541aac | 0x28541aac
      T#2: U32 | 0xac60d9f5 | 0xac60d9f5
      T#3: U32 | 0xe47f46b9 | 0xe47f46b9
      T#4: U32 | 0x169a21dd | 0x169a21dd
- name: a reserved load as a tile's stride, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 05, 0x440: c39525bdc9a9cf43, 0x480: 03, 0x4c0: 09e1cb49db278963, 0x500: 06, 0x540: 6ffd758d65273baf, 0x580: 05, 0x5c0: f34d69cbbdfd3763}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a4], ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [a7], ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    lr.d [s2], ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 3, a6: 6, s1: 5, x3: 6, tiles: {T#1: U8 | 195 | 169, T#2: U8 | 9 | 73, T#3: U8 | 111 | 59, T#4: U8 | 243 | 253}}
- name: a reserved load as a tile's stride, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 04, 0x440: 05, 0x480: 02, 0x4c0: 05, 0x500: 9fadb33d130d9523, 0x540: 37c5a7cb913d55ef, 0x580: b7bd6fd551859795, 0x5c0: f795df7fa5479103}}
  run: |
    C.BSTART.STD FALL
    lr.d [a1], ->a0
    lr.d [a3], ->a2
    lr.d [a5], ->a4
    lr.d [a7], ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a2: 5, a4: 2, a6: 5, x3: 4, tiles: {T#1: U8 | 159 | 19, T#2: U8 | 55 | 61, T#3: U8 | 183 | 111, T#4: U8 | 247 | 71}}
- name: a failed SC as a sum's left, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    add a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 6}
- name: a failed SC as a sum's left, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 4, s2: 4, s3: 4, s4: 4, x3: 4}
- name: a failed SC as a sum's left, at 11 to 33
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    sc.d x3, [a5], ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 79}
- name: a failed SC as a sum's right, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sub a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 2, a4: 1, a6: 2, a7: 1, s1: 2, s2: 1, s4: 2, x3: 6}
- name: a failed SC as a sum's right, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 2, s2: 2, s3: 2, s4: 2, x3: 4}
- name: a failed SC as a shifted value, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sll a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 8, a4: 1, a6: 8, a7: 1, s1: 8, s2: 1, s4: 8, x3: 6}
- name: a failed SC as a shifted value, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 8, s2: 8, s3: 8, s4: 8, x3: 4}
- name: a failed SC as a shift amount, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sll a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 6, a4: 1, a6: 6, a7: 1, s1: 6, s2: 1, s4: 6, x3: 6}
- name: a failed SC as a shift amount, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a2, ->s2
    addi x3, 1, ->x3
    sll s0, a4, ->s3
    addi x3, 1, ->x3
    sll s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 6, s2: 6, s3: 6, s4: 6, x3: 4}
- name: a failed SC as a bit field's source, at 1 to 4
  given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    bxu a0, 0, 63, ->a2
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
- name: a failed SC as a bit field's source, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s0: 1, s1: 1, s2: 1, s3: 1, x3: 4}
- name: a failed SC as a predicate, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    csel a0, a2, zero, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
- name: a failed SC as a predicate, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    csel a0, s0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, s0, zero, ->s2
    addi x3, 1, ->x3
    csel a4, s0, zero, ->s3
    addi x3, 1, ->x3
    csel a6, s0, zero, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a failed SC as a true choice, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    csel a2, a0, zero, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
- name: a failed SC as a true choice, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a failed SC as a false choice, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    csel zero, a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
- name: a failed SC as a false choice, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a failed SC as a comparison's left, at 1 to 4
  given: {a1: 0x400, a2: 1, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    cmp.eq a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq s2, a2, ->s4
    C.BSTOP
- name: a failed SC as a comparison's left, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s0, ->s2
    addi x3, 1, ->x3
    cmp.eq a4, s0, ->s3
    addi x3, 1, ->x3
    cmp.eq a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a failed SC as a comparison's right, at 1 to 4
  given: {a1: 0x400, a2: 1, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    cmp.eq a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    cmp.eq a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq a2, s2, ->s4
    C.BSTOP
- name: a failed SC as a comparison's right, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s0, a2, ->s2
    addi x3, 1, ->x3
    cmp.eq s0, a4, ->s3
    addi x3, 1, ->x3
    cmp.eq s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a failed SC as a multiplicand, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    mul a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
- name: a failed SC as a multiplicand, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a failed SC as a multiplier, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    mul a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
- name: a failed SC as a multiplier, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a failed SC as an addend, at 1 to 4
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    madd a2, a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 10, a4: 1, a6: 10, a7: 1, s1: 10, s2: 1, s4: 10, x3: 6}
- name: a failed SC as an addend, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 10, s2: 10, s3: 10, s4: 10, x3: 4}
- name: a failed SC as a dividend, at 1 to 4
  given: {a1: 0x400, a2: 0xfff1, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    rem a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
- name: a failed SC as a dividend, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0xfff1}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a failed SC as a divisor, at 1 to 4
  given: {a1: 0x400, a2: 0x800000000000004d, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    div a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 0x800000000000004d, a4: 1, a6: 0x800000000000004d, a7: 1, s1: 0x800000000000004d, s2: 1, s4: 0x800000000000004d, x3: 6}
- name: a failed SC as a divisor, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 0x800000000000004d, s2: 0x800000000000004d, s3: 0x800000000000004d, s4: 0x800000000000004d, x3: 4}
- name: a failed SC as a load's index, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 45618b9173afe367, 0x4c0: ff21410917afb16f, 0x540: ef45b18b855d61f3, 0x5c0: 15c57b190141eb7f}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    lbu [a2, a0], ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    sc.d x3, [s1], ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    sc.d x3, [s5], ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 1, a3: 97, a4: 1, a7: 33, s0: 1, s3: 69, s4: 1, s7: 0xc5, x3: 6}
- name: a failed SC as a load's index, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x500: 4d2549512d116b7f, 0x540: 31a56147e725e58f, 0x580: 89d365ad2bf3a5fd, 0x5c0: 8f4b61251f3f559f}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a2], ->s3
    addi x3, 1, ->x3
    lbu [s4, a4], ->s5
    addi x3, 1, ->x3
    lbu [s6, a6], ->s7
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 37, s3: 0xa5, s5: 0xd3, s7: 75, x3: 4}
- name: a failed SC as a store's data, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sdi a0, [a2, 0]
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
- name: a failed SC as a store's data, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
- name: a failed SC as a pair's second data, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    hl.sdip a2, a0, [a3, 0]
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x440: 0300000000000000 01, 0x4c0: 0300000000000000 01, 0x540: 0300000000000000 01, 0x5c0: 0300000000000000 01}}
- name: a failed SC as a pair's second data, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 0300000000000000 01, 0x540: 0300000000000000 01, 0x580: 0300000000000000 01, 0x5c0: 0300000000000000 01}}
- name: a failed SC as a store's index, at 1 to 4
  given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sb a2, [a3, a0]
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x441: 03, 0x4c1: 03, 0x541: 03, 0x5c1: 03}}
- name: a failed SC as a store's index, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sb s0, [s1, a0]
    addi x3, 1, ->x3
    sb s0, [s2, a2]
    addi x3, 1, ->x3
    sb s0, [s3, a4]
    addi x3, 1, ->x3
    sb s0, [s4, a6]
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x501: 03, 0x541: 03, 0x581: 03, 0x5c1: 03}}
- name: a failed SC as an atomic's operand, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sd.add [a2], a0
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
- name: a failed SC as an atomic's operand, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
- name: a failed SC as a CAS's new value, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    casd [a2], zero, a0, ->zero
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
- name: a failed SC as a CAS's new value, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
- name: a failed SC as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    fadd.fd a0, a2, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 6}
- name: a failed SC as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 4, s2: 4, s3: 4, s4: 4, x3: 4}
- name: a failed SC as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    fsub.fd a2, a0, ->a3
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 1, a3: 2, a4: 1, a6: 2, a7: 1, s1: 2, s2: 1, s4: 2, x3: 6}
- name: a failed SC as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 2, s2: 2, s3: 2, s4: 2, x3: 4}
- name: a failed SC as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    fmadd.fd zero, zero, a0, ->a2
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
- name: a failed SC as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.FP FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, s0: 1, s1: 1, s2: 1, s3: 1, x3: 4}
- name: a failed SC as a condition's left, at 1 to 4
  given: {a1: 0x400, a2: 1, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART COND, 128
    sc.d x3, [a1], ->a0
    setc.ne a0, a2
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    setc.ne a3, a2
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [a6], ->a5
    (addi x3, 1, ->x3)*2
    setc.ne a5, a2
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*3
    setc.ne a7, a2
    C.BSTOP
  expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
- name: a failed SC as a condition's left, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
  run: |
    C.BSTART COND, 128
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    setc.ne a0, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a4, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, s0
    C.BSTOP
  expect: {tpc: 0x42e, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4}
- name: a failed SC as a condition's right, at 1 to 4
  given: {a1: 0x400, a2: 1, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART COND, 128
    sc.d x3, [a1], ->a0
    setc.ne a2, a0
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    setc.eq a2, a3
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [a6], ->a5
    (addi x3, 1, ->x3)*2
    setc.ne a2, a5
    C.BSTOP
    C.BSTART COND, 128
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*3
    setc.eq a2, a7
    C.BSTOP
  expect: {tpc: 0x320, a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
- name: a failed SC as a condition's right, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
  run: |
    C.BSTART COND, 128
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    setc.ne s0, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s0, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s0, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s0, a6
    C.BSTOP
  expect: {tpc: 0x23e, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4}
- name: a failed SC as a system register's value, at 1 to 4
  given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    sc.d x3, [a1], ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
- name: a failed SC as a system register's value, at 5 to 8
  given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    sc.d x3, [a1], ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    sc.d x3, [a4], ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 22}
- name: a failed SC as a frame save, at 1 to 4
  given: {sp: 0x400, a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sc.d x3, [a3], ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    sc.d x3, [a5], ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x3c0: 0100000000000000 8004000000000000 0100000000000000 4004000000000000 01, 0x3e9: 0400000000000001}}
- name: a failed SC as a frame save, at 5 to 8
  given: {sp: 0x400, a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x3c0: 0100000000000000 8004000000000000 0100000000000000 4004000000000000 01, 0x3e9: 0400000000000001 0000000000000001}}
- name: a failed SC as a fill's value, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.STD FALL
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.STD FALL
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    sc.d x3, [s3], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x440: 010101, 0x4c0: 010101, 0x540: 010101, 0x5c0: 010101}}
- name: a failed SC as a fill's value, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s0, a0, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a2, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a4, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a6, s1]
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 010101, 0x540: 010101, 0x580: 010101, 0x5c0: 010101}}
- name: a failed SC as a copy's length, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x480: 75d58f855d110b1d, 0x540: fb8541ff6d19eba3, 0x600: b3dbbd27df9def51, 0x6c0: bbd5a74f95ab6bdd}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.STD FALL
    sc.d x3, [a5], ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.STD FALL
    sc.d x3, [s1], ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    sc.d x3, [s5], ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 1, a4: 1, s0: 1, s4: 1, x3: 6, memory: {0x440: 75, 0x500: fb, 0x5c0: b3, 0x680: bb}}
- name: a failed SC as a copy's length, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x540: 57e5bfd90b572919, 0x5c0: d30dbf5551bf7529, 0x640: e3f721a3a5a92b35, 0x6c0: 2d53d3f9f18599e5}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s6, s7, a6]
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 57, 0x580: d3, 0x600: e3, 0x680: 2d}}
- name: a failed SC as a dimension, at 1 to 4
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a6], ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [s0], ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, tiles: {T#1: U8 shape=16x8 | 3, T#2: U8 shape=16x8 | 3, T#3: U8 shape=16x8 | 3, T#4: U8 shape=16x8 | 3}}
- name: a failed SC as a dimension, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, tiles: {T#1: U8 shape=16x8 | 3, T#2: U8 shape=16x8 | 3, T#3: U8 shape=16x8 | 3, T#4: U8 shape=16x8 | 3}}
- name: a failed SC as a tile's scalar, at 1 to 4
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a3], ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a5], ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, tiles: {T#1: U32 | 1 | 1, T#2: U32 | 1 | 1, T#3: U32 | 1 | 1, T#4: U32 | 1 | 1}}
- name: a failed SC as a tile's scalar, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, tiles: {T#1: U32 | 1 | 1, T#2: U32 | 1 | 1, T#3: U32 | 1 | 1, T#4: U32 | 1 | 1}}
- name: a failed SC as a tile's stride, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: 3fa3e179dd7b3d91, 0x4c0: a941bb6d9b994f71, 0x540: c1bf55f3e1a33f75, 0x5c0: cbd3eda375d323bb}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a4], ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [a7], ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d x3, [s2], ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, tiles: {T#1: U8 | 63 | 163, T#2: U8 | 169 | 65, T#3: U8 | 193 | 191, T#4: U8 | 203 | 211}}
- name: a failed SC as a tile's stride, at 5 to 8
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x500: 49e713a3bdd9eb3f, 0x540: 67b16f4107773731, 0x580: edf999d93569bddf, 0x5c0: 932153a51fdf1757}}
  run: |
    C.BSTART.STD FALL
    sc.d x3, [a1], ->a0
    sc.d x3, [a3], ->a2
    sc.d x3, [a5], ->a4
    sc.d x3, [a7], ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, tiles: {T#1: U8 | 73 | 231, T#2: U8 | 103 | 177, T#3: U8 | 237 | 249, T#4: U8 | 147 | 33}}
- name: a floating sum as a sum's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3ab5ac0ac8575d87, a2: 3, a4: -91, a5: 0x321356c11b07b0b0, a7: -91, s0: 0x350d4940ad390724, s2: -91, s3: 0x2f68e2a1037e4ef2}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    add a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbab5ac0ac8575d87, a3: 0xbab5ac0ac8575d8a, a4: 0xb21356c11b07b0b0, a6: 0xb21356c11b07b0b3, a7: 0xb50d4940ad390724, s1: 0xb50d4940ad390727, s2: 0xaf68e2a1037e4ef2, s4: 0xaf68e2a1037e4ef5, x3: 6}
- name: a floating sum as a sum's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3fff7fbad633a1ef, a2: -91, a3: 0x2ac2dbef666c0d94, a4: -91, a5: 0x213b43db7a527830, a6: -91, a7: 0x31172c08dcbdb063, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xbfff7fbad633a1ef, a2: 0xaac2dbef666c0d94, a4: 0xa13b43db7a527830, a6: 0xb1172c08dcbdb063, s1: 0xbfff7fbad633a1f2, s2: 0xaac2dbef666c0d97, s3: 0xa13b43db7a527833, s4: 0xb1172c08dcbdb066, x3: 4}
- name: a floating sum as a sum's left, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3841e0fcca91d1bc, a2: 3, a4: -91, a5: 0x33ef9b6b8451737b, a7: -91, s0: 0x390116810a88dd6e, s2: -91, s3: 0x25619c6c3bc1e309}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb841e0fcca91d1bc, a3: 0xb841e0fcca91d1bf, a4: 0xb3ef9b6b8451737b, a6: 0xb3ef9b6b8451737e, a7: 0xb90116810a88dd6e, s1: 0xb90116810a88dd71, s2: 0xa5619c6c3bc1e309, s4: 0xa5619c6c3bc1e30c, x3: 79}
- name: a floating sum as a sum's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x229d71f24a154429, a2: 3, a4: -91, a5: 0x2e36ef6e7d70d8bc, a7: -91, s0: 0x336c7247808327ae, s2: -91, s3: 0x22713e161a73c475}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sub a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa29d71f24a154429, a3: 0x5d628e0db5eabbda, a4: 0xae36ef6e7d70d8bc, a6: 0x51c91091828f2747, a7: 0xb36c7247808327ae, s1: 0x4c938db87f7cd855, s2: 0xa2713e161a73c475, s4: 0x5d8ec1e9e58c3b8e, x3: 6}
- name: a floating sum as a sum's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2ae81b29619404f4, a2: -91, a3: 0x3cddbf7529b33c70, a4: -91, a5: 0x372f62e7ea5594a8, a6: -91, a7: 0x2c60dad3fc61b3ad, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xaae81b29619404f4, a2: 0xbcddbf7529b33c70, a4: 0xb72f62e7ea5594a8, a6: 0xac60dad3fc61b3ad, s1: 0x5517e4d69e6bfb0f, s2: 0x4322408ad64cc393, s3: 0x48d09d1815aa6b5b, s4: 0x539f252c039e4c56, x3: 4}
- name: a floating sum as a shifted value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x300a57f39d46145e, a2: 3, a4: -91, a5: 0x3fd4aececb01d683, a7: -91, s0: 0x37fd342b38464be7, s2: -91, s3: 0x2fa7904b249f0fb7}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sll a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb00a57f39d46145e, a3: 0x8052bf9cea30a2f0, a4: 0xbfd4aececb01d683, a6: 0xfea57676580eb418, a7: 0xb7fd342b38464be7, s1: 0xbfe9a159c2325f38, s2: 0xafa7904b249f0fb7, s4: 0x7d3c825924f87db8, x3: 6}
- name: a floating sum as a shifted value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x23d5e89c9b2fcf99, a2: -91, a3: 0x3ded45d3d47083d0, a4: -91, a5: 0x3834549cfa05387f, a6: -91, a7: 0x2300c47234b710d1, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa3d5e89c9b2fcf99, a2: 0xbded45d3d47083d0, a4: 0xb834549cfa05387f, a6: 0xa300c47234b710d1, s1: 0x1eaf44e4d97e7cc8, s2: 0xef6a2e9ea3841e80, s3: 0xc1a2a4e7d029c3f8, s4: 0x18062391a5b88688, x3: 4}
- name: a floating sum as a shift amount, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000006, a2: 3, a5: 0x8000000000000005, s0: 0x8000000000000007, s3: 0x8000000000000003}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sll a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 6, a3: 0xc0, a4: 5, a6: 96, a7: 7, s1: 0x180, s2: 3, s4: 24, x3: 6}
- name: a floating sum as a shift amount, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000004, a3: 0x8000000000000002, a5: 0x8000000000000005, a7: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a3, ->a6
    addi x3, 1, ->x3
    sll a7, a0, ->s0
    addi x3, 1, ->x3
    sll a7, a2, ->s1
    addi x3, 1, ->x3
    sll a7, a4, ->s2
    addi x3, 1, ->x3
    sll a7, a6, ->s3
    C.BSTOP
  expect: {a0: 4, a2: 2, a4: 5, a6: 2, s0: 48, s1: 12, s2: 96, s3: 12, x3: 4}
- name: a floating sum as a bit field's source, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x38ce6dfdb2b4a75e, a3: -91, a4: 0x3c0c62bc023008e5, a6: -91, a7: 0x2eb178021f3a1f21, s1: -91, s2: 0x338ef4798f16d173}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    bxu a0, 0, 63, ->a2
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xb8ce6dfdb2b4a75e, a2: 0x38ce6dfdb2b4a75e, a3: 0xbc0c62bc023008e5, a5: 0x3c0c62bc023008e5, a6: 0xaeb178021f3a1f21, s0: 0x2eb178021f3a1f21, s1: 0xb38ef4798f16d173, s3: 0x338ef4798f16d173, x3: 6}
- name: a floating sum as a bit field's source, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x313b91a8cd95405e, a2: -91, a3: 0x2da3965394d6881f, a4: -91, a5: 0x3b521574cd4fb9eb, a6: -91, a7: 0x3b6b32d530c5875a}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xb13b91a8cd95405e, a2: 0xada3965394d6881f, a4: 0xbb521574cd4fb9eb, a6: 0xbb6b32d530c5875a, s0: 0x313b91a8cd95405e, s1: 0x2da3965394d6881f, s2: 0x3b521574cd4fb9eb, s3: 0x3b6b32d530c5875a, x3: 4}
- name: a floating sum as a predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000002, a2: 3, a5: 0x8000000000000007, s0: 0x8000000000000003}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    csel a0, a2, zero, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    fsub.fd zero, a5, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 7, a6: 3, a7: 3, s1: 3, s2: 7, s3: 3, x3: 6}
- name: a floating sum as a predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000005, a3: 0x8000000000000004, a5: 0x8000000000000006, a7: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a5, ->a6
    addi x3, 1, ->x3
    csel a0, a7, zero, ->s0
    addi x3, 1, ->x3
    csel a2, a7, zero, ->s1
    addi x3, 1, ->x3
    csel a4, a7, zero, ->s2
    addi x3, 1, ->x3
    csel a6, a7, zero, ->s3
    C.BSTOP
  expect: {a0: 5, a2: 4, a4: 6, a6: 6, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a floating sum as a false predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 5, a1: 0x8000000000000000, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    csel a0, a2, a3, ->a4
    fsub.fd zero, a1, ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    fsub.fd zero, a1, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    fsub.fd zero, a1, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a floating sum as a false predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 5, a1: 0x8000000000000000, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a1, ->a2
    fsub.fd zero, a1, ->a3
    fsub.fd zero, a1, ->a4
    addi x3, 1, ->x3
    csel a0, a5, a6, ->a7
    addi x3, 1, ->x3
    csel a2, a5, a6, ->s0
    addi x3, 1, ->x3
    csel a3, a5, a6, ->s1
    addi x3, 1, ->x3
    csel a4, a5, a6, ->s2
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a floating sum as a true choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x285058b8aaeb0e5a, a2: 3, a4: -91, a5: 0x3442775929c0b08e, a7: -91, s0: 0x286b5272dd39cf16, s2: -91, s3: 0x3ab13ace4613e2b3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    csel a2, a0, zero, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xa85058b8aaeb0e5a, a3: 0xa85058b8aaeb0e5a, a4: 0xb442775929c0b08e, a6: 0xb442775929c0b08e, a7: 0xa86b5272dd39cf16, s1: 0xa86b5272dd39cf16, s2: 0xbab13ace4613e2b3, s4: 0xbab13ace4613e2b3, x3: 6}
- name: a floating sum as a true choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x32d371ac3b2514b4, a2: -91, a3: 0x33e67e2196ec8ce1, a4: -91, a5: 0x22725972a20b8c71, a6: -91, a7: 0x217465dc4b50df65, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb2d371ac3b2514b4, a2: 0xb3e67e2196ec8ce1, a4: 0xa2725972a20b8c71, a6: 0xa17465dc4b50df65, s1: 0xb2d371ac3b2514b4, s2: 0xb3e67e2196ec8ce1, s3: 0xa2725972a20b8c71, s4: 0xa17465dc4b50df65, x3: 4}
- name: a floating sum as a false choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2c5eed8d49bfd9bf, a2: 3, a4: -91, a5: 0x29d17e8ef4335c87, a7: -91, s0: 0x36566a68037da915, s2: -91, s3: 0x20d5af161d2f6eda}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    csel zero, a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xac5eed8d49bfd9bf, a3: 0xac5eed8d49bfd9bf, a4: 0xa9d17e8ef4335c87, a6: 0xa9d17e8ef4335c87, a7: 0xb6566a68037da915, s1: 0xb6566a68037da915, s2: 0xa0d5af161d2f6eda, s4: 0xa0d5af161d2f6eda, x3: 6}
- name: a floating sum as a false choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3da345b7696f69cc, a2: -91, a3: 0x2adfd595732e117f, a4: -91, a5: 0x27b1f72a77b3f250, a6: -91, a7: 0x3778bc359b417d90, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xbda345b7696f69cc, a2: 0xaadfd595732e117f, a4: 0xa7b1f72a77b3f250, a6: 0xb778bc359b417d90, s1: 0xbda345b7696f69cc, s2: 0xaadfd595732e117f, s3: 0xa7b1f72a77b3f250, s4: 0xb778bc359b417d90, x3: 4}
- name: a floating sum as a comparison's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x30f8bef0ff980a57, a2: 0xb0f8bef0ff980a57, a4: -91, a5: 0x361fc9206b6d4acd, a6: 0xb61fc9206b6d4acd, s0: -91, s1: 0x250b49bc3eb925a3, s2: 0xa50b49bc3eb925a3, s4: -91, s5: 0x3c7fc6a182cc909d, s6: 0xbc7fc6a182cc909d}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    cmp.eq a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    fsub.fd zero, s1, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    fsub.fd zero, s5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb0f8bef0ff980a57, a3: 1, a4: 0xb61fc9206b6d4acd, a7: 1, s0: 0xa50b49bc3eb925a3, s3: 1, s4: 0xbc7fc6a182cc909d, s7: 1, x3: 6}
- name: a floating sum as a comparison's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x31bf6f59a1963e22, a2: -91, a3: 0x2cf429b972fd7b94, a4: -91, a5: 0x3a94402575cb3e36, a6: -91, a7: 0x33915ee1738b9850, s0: 0xb1bf6f59a1963e22, s2: 0xacf429b972fd7b94, s4: 0xba94402575cb3e36, s6: 0xb3915ee1738b9850}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb1bf6f59a1963e22, a2: 0xacf429b972fd7b94, a4: 0xba94402575cb3e36, a6: 0xb3915ee1738b9850, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a floating sum as a comparison's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2610befe71b75902, a2: 0xa610befe71b75902, a4: -91, a5: 0x3cb98dfb3cbee5aa, a6: 0xbcb98dfb3cbee5aa, s0: -91, s1: 0x20345b562f6f3e08, s2: 0xa0345b562f6f3e08, s4: -91, s5: 0x21288d2203f82c28, s6: 0xa1288d2203f82c28}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    cmp.eq a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    fsub.fd zero, s1, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    fsub.fd zero, s5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xa610befe71b75902, a3: 1, a4: 0xbcb98dfb3cbee5aa, a7: 1, s0: 0xa0345b562f6f3e08, s3: 1, s4: 0xa1288d2203f82c28, s7: 1, x3: 6}
- name: a floating sum as a comparison's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x309d898f13ffa154, a2: -91, a3: 0x20065b6fb98b030f, a4: -91, a5: 0x3c0c7a66cbf3512e, a6: -91, a7: 0x3e5228e940756181, s0: 0xb09d898f13ffa154, s2: 0xa0065b6fb98b030f, s4: 0xbc0c7a66cbf3512e, s6: 0xbe5228e940756181}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xb09d898f13ffa154, a2: 0xa0065b6fb98b030f, a4: 0xbc0c7a66cbf3512e, a6: 0xbe5228e940756181, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a floating sum as a multiplicand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x23149ec439664b9e, a2: 3, a4: -91, a5: 0x3e3eb9708385c7a7, a7: -91, s0: 0x397239a8f594fab8, s2: -91, s3: 0x27786f50f1587ca3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    mul a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa3149ec439664b9e, a3: 0xe93ddc4cac32e2da, a4: 0xbe3eb9708385c7a7, a6: 0x3abc2c518a9156f5, a7: 0xb97239a8f594fab8, s1: 0x2c56acfae0bef028, s2: 0xa7786f50f1587ca3, s4: 0xf6694df2d40975e9, x3: 6}
- name: a floating sum as a multiplicand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x33b17cb93cba5c95, a2: -91, a3: 0x206f98e8c707f2a3, a4: -91, a5: 0x2a347c0460845f93, a6: -91, a7: 0x28ca974df1f929fb, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb3b17cb93cba5c95, a2: 0xa06f98e8c707f2a3, a4: 0xaa347c0460845f93, a6: 0xa8ca974df1f929fb, s1: 0x1b14762bb62f15bf, s2: 0xe14ecaba5517d7e9, s3: 0xfe9d740d218d1eb9, s4: 0xfa5fc5e9d5eb7df1, x3: 4}
- name: a floating sum as a multiplier, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x22ecdf6e1e94aad8, a2: 3, a4: -91, a5: 0x3ba3f119dc7b9a6e, a7: -91, s0: 0x30bbf580045ac6b9, s2: -91, s3: 0x381ce1dfb2fea35c}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    mul a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa2ecdf6e1e94aad8, a3: 0xe8c69e4a5bbe0088, a4: 0xbba3f119dc7b9a6e, a6: 0x32ebd34d9572cf4a, a7: 0xb0bbf580045ac6b9, s1: 0x1233e0800d10542b, s2: 0xb81ce1dfb2fea35c, s4: 0x2856a59f18fbea14, x3: 6}
- name: a floating sum as a multiplier, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x30d50c269e8c8995, a2: -91, a3: 0x2039bd96235324ff, a4: -91, a5: 0x22868102c27baa58, a6: -91, a7: 0x2750903944f1fbcd, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb0d50c269e8c8995, a2: 0xa039bd96235324ff, a4: 0xa2868102c27baa58, a6: 0xa750903944f1fbcd, s1: 0x127f2473dba59cbf, s2: 0xe0ad38c269f96efd, s3: 0xe79383084772ff08, s4: 0xf5f1b0abced5f367, x3: 4}
- name: a floating sum as an addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x322bc9422943cc50, a2: 3, a4: -91, a5: 0x3aea27b56e630c74, a7: -91, s0: 0x2194bff6adc62350, s2: -91, s3: 0x2afc409cc7184be2}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    madd a2, a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb22bc9422943cc50, a3: 0xb22bc9422943cc59, a4: 0xbaea27b56e630c74, a6: 0xbaea27b56e630c7d, a7: 0xa194bff6adc62350, s1: 0xa194bff6adc62359, s2: 0xaafc409cc7184be2, s4: 0xaafc409cc7184beb, x3: 6}
- name: a floating sum as an addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3457f7a5d7ad31d1, a2: -91, a3: 0x2991efb495abf20e, a4: -91, a5: 0x3446ed7fd4c18d43, a6: -91, a7: 0x3ada97e6a338b96a, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb457f7a5d7ad31d1, a2: 0xa991efb495abf20e, a4: 0xb446ed7fd4c18d43, a6: 0xbada97e6a338b96a, s1: 0xb457f7a5d7ad31da, s2: 0xa991efb495abf217, s3: 0xb446ed7fd4c18d4c, s4: 0xbada97e6a338b973, x3: 4}
- name: a floating sum as a dividend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x383673af54fe47f7, a2: 0xfff1, a4: -91, a5: 0x33a9b8052da9e179, a7: -91, s0: 0x336b90a479b39171, s2: -91, s3: 0x35daade1168cd3de}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    rem a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb83673af54fe47f7, a3: 0xffffffffffff4e69, a4: 0xb3a9b8052da9e179, a6: 0xffffffffffffaa85, a7: 0xb36b90a479b39171, s1: -142, s2: 0xb5daade1168cd3de, s4: 0xffffffffffff3daf, x3: 6}
- name: a floating sum as a dividend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x31c769b5aa16625e, a2: -91, a3: 0x36729a6896ee30fb, a4: -91, a5: 0x256bcb2d6a3c2f43, a6: -91, a7: 0x3d51d9ffa3b8214e, s0: 0xfff1}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb1c769b5aa16625e, a2: 0xb6729a6896ee30fb, a4: 0xa56bcb2d6a3c2f43, a6: 0xbd51d9ffa3b8214e, s1: 0xffffffffffffc9e6, s2: 0xffffffffffffd6ec, s3: 0xffffffffffff8dda, s4: 0xffffffffffff0969, x3: 4}
- name: a floating sum as a divisor, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2034f6dc8a121cbe, a2: 0x800000000000004d, a4: -91, a5: 0x39a988c51388ab8c, a7: -91, s0: 0x2b08614911425545, s2: -91, s3: 0x2459ee30f779100b}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    div a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa034f6dc8a121cbe, a3: 1, a4: 0xb9a988c51388ab8c, a6: 1, a7: 0xab08614911425545, s1: 1, s2: 0xa459ee30f779100b, s4: 1, x3: 6}
- name: a floating sum as a divisor, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2fdc458332b673fa, a2: -91, a3: 0x3f28e6557e351356, a4: -91, a5: 0x338c6c2c05da2c46, a6: -91, a7: 0x324f59ede5c39216, s0: 0x800000000000004d}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xafdc458332b673fa, a2: 0xbf28e6557e351356, a4: 0xb38c6c2c05da2c46, a6: 0xb24f59ede5c39216, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a floating sum as a load's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a3: 0xb08, a4: 0x8000000000000440, a6: 0xb08, a7: 0x8000000000000480, s1: 0xb08, s2: 0x80000000000004c0, memory: {0x400: 1941, 0x440: e9a5, 0x480: c16d, 0x4c0: 17ae}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    ldi [a0, 0], ->a2
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x4119, a3: 0x440, a5: 0xa5e9, a6: 0x480, s0: 0x6dc1, s1: 0x4c0, s3: 0xae17, x3: 6}
- name: a floating sum as a load's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 0xb08, a3: 0x8000000000000440, a4: 0xb08, a5: 0x8000000000000480, a6: 0xb08, a7: 0x80000000000004c0, memory: {0x400: b5a5, 0x440: 799d, 0x480: c3cc, 0x4c0: 43e5}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0xa5b5, s1: 0x9d79, s2: 0xccc3, s3: 0xe543, x3: 4}
- name: a floating sum as a load's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000006, a2: 0x400, a5: 0x8000000000000002, a6: 0x440, s1: 0x8000000000000004, s2: 0x480, s5: 0x4c0, memory: {0x400: a5e927d95b597323, 0x440: 4d7d555737155309, 0x480: 290705f911ada983, 0x4c0: 630b9fc137b1ef91}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    lbu [a2, a0], ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    fsub.fd zero, s1, ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    fsub.fd zero, a1, ->s4
    (addi x3, 1, ->x3)*3
    lbu [s5, s4], ->s6
    C.BSTOP
  expect: {a0: 6, a3: 115, a4: 2, a7: 85, s0: 4, s3: 17, s4: 6, s6: 0xef, x3: 6}
- name: a floating sum as a load's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000005, a3: 0x8000000000000003, a5: 0x8000000000000007, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: eb2709979f272109, 0x440: 073329df95470d67, 0x480: 39ff098d7551d951, 0x4c0: 8d1f0b5d4b179fdb}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a3, ->a6
    addi x3, 1, ->x3
    lbu [a7, a0], ->s0
    addi x3, 1, ->x3
    lbu [s1, a2], ->s2
    addi x3, 1, ->x3
    lbu [s3, a4], ->s4
    addi x3, 1, ->x3
    lbu [s5, a6], ->s6
    C.BSTOP
  expect: {a0: 5, a2: 3, a4: 7, a6: 3, s0: 39, s2: 0xdf, s4: 81, s6: 93, x3: 4}
- name: a floating sum as a store's data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3514d71d989c19fb, a2: 0x400, a3: -91, a4: 0x341d6c89d108633d, a5: 0x440, a6: -91, a7: 0x284c142f0d3d7290, s0: 0x480, s1: -91, s2: 0x2262b8067432ad3a, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sdi a0, [a2, 0]
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xb514d71d989c19fb, a3: 0xb41d6c89d108633d, a6: 0xa84c142f0d3d7290, s1: 0xa262b8067432ad3a, x3: 6, memory: {0x400: fb199c981dd714b5, 0x440: 3d6308d1896c1db4, 0x480: 90723d0d2f144ca8, 0x4c0: 3aad327406b862a2}}
- name: a floating sum as a store's data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x317f3e59c7d5d989, a2: -91, a3: 0x3ce403207e84b1d5, a4: -91, a5: 0x205b228a0425dd12, a6: -91, a7: 0x23a69c4bdb3860f0, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xb17f3e59c7d5d989, a2: 0xbce403207e84b1d5, a4: 0xa05b228a0425dd12, a6: 0xa3a69c4bdb3860f0, x3: 4, memory: {0x400: 89d9d5c7593e7fb1, 0x440: d5b1847e2003e4bc, 0x480: 12dd25048a225ba0, 0x4c0: f06038db4b9ca6a3}}
- name: a floating sum as a pair's second data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3c4e85a52d5c7e4e, a2: 3, a3: 0x400, a4: -91, a5: 0x334bd1a869e32e18, a6: 0x440, a7: -91, s0: 0x35b7ef9e34260dfb, s1: 0x480, s2: -91, s3: 0x25b9e8c339c20ea4, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    hl.sdip a2, a0, [a3, 0]
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xbc4e85a52d5c7e4e, a4: 0xb34bd1a869e32e18, a7: 0xb5b7ef9e34260dfb, s2: 0xa5b9e8c339c20ea4, x3: 6, memory: {0x400: 0300000000000000 4e7e5c2da5854ebc, 0x440: 0300000000000000 182ee369a8d14bb3, 0x480: 0300000000000000 fb0d26349eefb7b5, 0x4c0: 0300000000000000 a40ec239c3e8b9a5}}
- name: a floating sum as a pair's second data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2b4f80946a45f252, a2: -91, a3: 0x3db5c94921e832a7, a4: -91, a5: 0x2054e9af5961ae7a, a6: -91, a7: 0x37e61a6069398bb0, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xab4f80946a45f252, a2: 0xbdb5c94921e832a7, a4: 0xa054e9af5961ae7a, a6: 0xb7e61a6069398bb0, x3: 4, memory: {0x400: 0300000000000000 52f2456a94804fab, 0x440: 0300000000000000 a732e82149c9b5bd, 0x480: 0300000000000000 7aae6159afe954a0, 0x4c0: 0300000000000000 b08b3969601ae6b7}}
- name: a floating sum as a store's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 3, a3: 0xb08, a4: 0x8000000000000440, a5: 0xb08, a6: 0x8000000000000480, a7: 0xb08, s0: 0x80000000000004c0, memory: {0x400: cbbf, 0x440: 5bd9, 0x480: a907, 0x4c0: 0d72}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sdi a2, [a0, 1]
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    fsub.fd zero, a6, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a floating sum as a store's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 0xb08, a3: 0x8000000000000440, a4: 0xb08, a5: 0x8000000000000480, a6: 0xb08, a7: 0x80000000000004c0, s0: 3, memory: {0x400: 7d14, 0x440: 31f1, 0x480: 3917, 0x4c0: 97c4}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    sdi s0, [a0, 1]
    addi x3, 1, ->x3
    sdi s0, [a2, 1]
    addi x3, 1, ->x3
    sdi s0, [a4, 1]
    addi x3, 1, ->x3
    sdi s0, [a6, 1]
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a floating sum as a store's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000006, a2: 3, a3: 0x400, a5: 0x440, a7: 0x480, s1: 0x8000000000000002, s2: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sb a2, [a3, a0]
    fsub.fd zero, a1, ->a4
    addi x3, 1, ->x3
    sb a2, [a5, a4]
    fsub.fd zero, a1, ->a6
    (addi x3, 1, ->x3)*2
    sb a2, [a7, a6]
    fsub.fd zero, s1, ->s0
    (addi x3, 1, ->x3)*3
    sb a2, [s2, s0]
    C.BSTOP
  expect: {a0: 6, a4: 6, a6: 6, s0: 2, x3: 6, memory: {0x406: 03, 0x446: 03, 0x486: 03, 0x4c2: 03}}
- name: a floating sum as a store's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000002, a3: 0x8000000000000004, a6: 0x8000000000000007, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a3, ->a4
    fsub.fd zero, a6, ->a5
    addi x3, 1, ->x3
    sb a7, [s0, a0]
    addi x3, 1, ->x3
    sb a7, [s1, a2]
    addi x3, 1, ->x3
    sb a7, [s2, a4]
    addi x3, 1, ->x3
    sb a7, [s3, a5]
    C.BSTOP
  expect: {a0: 2, a2: 4, a4: 4, a5: 7, x3: 4, memory: {0x402: 03, 0x444: 03, 0x484: 03, 0x4c7: 03}}
- name: a floating sum as an atomic's address, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 3, a4: 0xb08, a5: 0x8000000000000440, a7: 0xb08, s0: 0x8000000000000480, s2: 0xb08, s3: 0x80000000000004c0, memory: {0x400: 4dc7, 0x440: db4c, 0x480: 0117, 0x4c0: 7597}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    ld.add [a0], a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xc74d, a4: 0x440, a6: 0x4cdb, a7: 0x480, s1: 0x1701, s2: 0x4c0, s4: 0x9775, x3: 6, memory: {0x400: 50, 0x440: de, 0x480: 04, 0x4c0: 78}}
- name: a floating sum as an atomic's address, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 0xb08, a3: 0x8000000000000440, a4: 0xb08, a5: 0x8000000000000480, a6: 0xb08, a7: 0x80000000000004c0, s0: 3, memory: {0x400: 0dc2, 0x440: 6ba2, 0x480: 83b6, 0x4c0: f324}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0xc20d, s2: 0xa26b, s3: 0xb683, s4: 0x24f3, x3: 4, memory: {0x400: 10, 0x440: 6e, 0x480: 86, 0x4c0: f6}}
- name: a floating sum as an atomic's operand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x398d23beda1d7427, a2: 0x400, a3: -91, a4: 0x35281c85979df56a, a5: 0x440, a6: -91, a7: 0x2ce6c4471e055e61, s0: 0x480, s1: -91, s2: 0x20cdc1b1e5fbd209, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    sd.add [a2], a0
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xb98d23beda1d7427, a3: 0xb5281c85979df56a, a6: 0xace6c4471e055e61, s1: 0xa0cdc1b1e5fbd209, x3: 6, memory: {0x400: 27741ddabe238db9, 0x440: 6af59d97851c28b5, 0x480: 615e051e47c4e6ac, 0x4c0: 09d2fbe5b1c1cda0}}
- name: a floating sum as an atomic's operand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x29a7ac0b48ba7f5b, a2: -91, a3: 0x37a6a931cb31d227, a4: -91, a5: 0x337d66fc23f74a24, a6: -91, a7: 0x390f45f2261350de, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xa9a7ac0b48ba7f5b, a2: 0xb7a6a931cb31d227, a4: 0xb37d66fc23f74a24, a6: 0xb90f45f2261350de, x3: 4, memory: {0x400: 5b7fba480baca7a9, 0x440: 27d231cb31a9a6b7, 0x480: 244af723fc667db3, 0x4c0: de501326f2450fb9}}
- name: a floating sum as a CAS's new value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2c79567e968f57f1, a2: 0x400, a3: -91, a4: 0x3c777b691a6d5b3c, a5: 0x440, a6: -91, a7: 0x2e4bd368dc42f8f8, s0: 0x480, s1: -91, s2: 0x33a24e6d2c2abe3f, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    casd [a2], zero, a0, ->zero
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xac79567e968f57f1, a3: 0xbc777b691a6d5b3c, a6: 0xae4bd368dc42f8f8, s1: 0xb3a24e6d2c2abe3f, x3: 6, memory: {0x400: f1578f967e5679ac, 0x440: 3c5b6d1a697b77bc, 0x480: f8f842dc68d34bae, 0x4c0: 3fbe2a2c6d4ea2b3}}
- name: a floating sum as a CAS's new value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3a32870bd2cdd056, a2: -91, a3: 0x2638341c5157ef00, a4: -91, a5: 0x22fe77bcb961412f, a6: -91, a7: 0x2e711c42011edc31, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xba32870bd2cdd056, a2: 0xa638341c5157ef00, a4: 0xa2fe77bcb961412f, a6: 0xae711c42011edc31, x3: 4, memory: {0x400: 56d0cdd20b8732ba, 0x441: ef57511c3438a6, 0x480: 2f4161b9bc77fea2, 0x4c0: 31dc1e01421c71ae}}
- name: a floating sum as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3e94807df34e0185, a2: 3, a4: -91, a5: 0x2c62904b42eb8963, a7: -91, s0: 0x2bef668ea38f200f, s2: -91, s3: 0x3e125feb5f0ddd79}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fadd.fd a0, a2, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbe94807df34e0185, a3: 0xbe94807df34e0185, a4: 0xac62904b42eb8963, a6: 0xac62904b42eb8963, a7: 0xabef668ea38f200f, s1: 0xabef668ea38f200f, s2: 0xbe125feb5f0ddd79, s4: 0xbe125feb5f0ddd79, x3: 6, flags: inexact}
- name: a floating sum as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2a577085992d4658, a2: -91, a3: 0x3ab7ebbc7802ce18, a4: -91, a5: 0x34615cf783e32c2c, a6: -91, a7: 0x2374bd6f9f5108d4, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xaa577085992d4658, a2: 0xbab7ebbc7802ce18, a4: 0xb4615cf783e32c2c, a6: 0xa374bd6f9f5108d4, s1: 0xaa577085992d4658, s2: 0xbab7ebbc7802ce18, s3: 0xb4615cf783e32c2c, s4: 0xa374bd6f9f5108d4, x3: 4, flags: inexact}
- name: a floating sum as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x21a920421862f675, a2: 3, a4: -91, a5: 0x301c6ab791aa4b24, a7: -91, s0: 0x32925dd3d6ace31f, s2: -91, s3: 0x26608f8a7c191123}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd a2, a0, ->a3
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa1a920421862f675, a3: 0x21a920421862f675, a4: 0xb01c6ab791aa4b24, a6: 0x301c6ab791aa4b24, a7: 0xb2925dd3d6ace31f, s1: 0x32925dd3d6ace31f, s2: 0xa6608f8a7c191123, s4: 0x26608f8a7c191123, x3: 6, flags: inexact}
- name: a floating sum as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x24008ccac57fc6f0, a2: -91, a3: 0x2dd2048bcbab7798, a4: -91, a5: 0x29c770ca2440a5c5, a6: -91, a7: 0x34ae430d63b9706c, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xa4008ccac57fc6f0, a2: 0xadd2048bcbab7798, a4: 0xa9c770ca2440a5c5, a6: 0xb4ae430d63b9706c, s1: 0x24008ccac57fc6f0, s2: 0x2dd2048bcbab7798, s3: 0x29c770ca2440a5c5, s4: 0x34ae430d63b9706c, x3: 4, flags: inexact}
- name: a floating sum as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2c5ca78d8253488d, a3: -91, a4: 0x2501c05b90cd8d74, a6: -91, a7: 0x3fff1a7954e66da4, s1: -91, s2: 0x3b0e7a14020e7aee}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fmadd.fd zero, zero, a0, ->a2
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xac5ca78d8253488d, a2: 0xac5ca78d8253488d, a3: 0xa501c05b90cd8d74, a5: 0xa501c05b90cd8d74, a6: 0xbfff1a7954e66da4, s0: 0xbfff1a7954e66da4, s1: 0xbb0e7a14020e7aee, s3: 0xbb0e7a14020e7aee, x3: 6}
- name: a floating sum as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x30015d26bbbc24ad, a2: -91, a3: 0x2fc4863156c80876, a4: -91, a5: 0x3991afc505ada501, a6: -91, a7: 0x32ee2b695becb823}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0xb0015d26bbbc24ad, a2: 0xafc4863156c80876, a4: 0xb991afc505ada501, a6: 0xb2ee2b695becb823, s0: 0xb0015d26bbbc24ad, s1: 0xafc4863156c80876, s2: 0xb991afc505ada501, s3: 0xb2ee2b695becb823, x3: 4}
- name: a floating sum as a condition's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x2730779af6f44fd5, a2: 0xa730779af6f44fd5, a3: -91, a4: 0x2a4a408beb977e36, a5: 0xaa4a408beb977e36, a6: -91, a7: 0x2fe5b07c1279b540, s0: 0xafe5b07c1279b540, s1: -91, s2: 0x2ef2d2ede9bba7cd, s3: 0xaef2d2ede9bba7cd}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTART COND, 128
    setc.eq a0, a2
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a3, a5
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq a6, s0
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x340, a0: 0xa730779af6f44fd5, a3: 0xaa4a408beb977e36, a6: 0xafe5b07c1279b540, s1: 0xaef2d2ede9bba7cd, x3: 6}
- name: a floating sum as a condition's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3c64cd530a61f365, a2: -91, a3: 0x3c4e0536387e6528, a4: -91, a5: 0x378bca9193f78d17, a6: -91, a7: 0x33e4fa6fc60f5c04, s0: 0xbc64cd530a61f365, s1: 0xbc4e0536387e6528, s2: 0xb78bca9193f78d17, s3: 0xb3e4fa6fc60f5c04}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a0, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a2, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, s3
    C.BSTOP
  expect: {tpc: 0x240, a0: 0xbc64cd530a61f365, a2: 0xbc4e0536387e6528, a4: 0xb78bca9193f78d17, a6: 0xb3e4fa6fc60f5c04, x3: 4}
- name: a floating sum as a condition's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x223a47a628393a29, a2: 0xa23a47a628393a29, a3: -91, a4: 0x2136e0e26406b7c2, a5: 0xa136e0e26406b7c2, a6: -91, a7: 0x2f7fdd788c77a41e, s0: 0xaf7fdd788c77a41e, s1: -91, s2: 0x3d5b6e8c2ded45b0, s3: 0xbd5b6e8c2ded45b0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTART COND, 128
    setc.eq a2, a0
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, a3
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.ne s0, a6
    C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.ne s3, s1
    C.BSTOP
  expect: {tpc: 0x248, a0: 0xa23a47a628393a29, a3: 0xa136e0e26406b7c2, a6: 0xaf7fdd788c77a41e, s1: 0xbd5b6e8c2ded45b0, x3: 6}
- name: a floating sum as a condition's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x376c9c0a97eb870f, a2: -91, a3: 0x2ee0dad03f5ce5d8, a4: -91, a5: 0x2a2fd2ff6c93a5ba, a6: -91, a7: 0x29d4c9b8f26c7550, s0: 0xb76c9c0a97eb870f, s1: 0xaee0dad03f5ce5d8, s2: 0xaa2fd2ff6c93a5ba, s3: 0xa9d4c9b8f26c7550}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s0, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s1, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s3, a6
    C.BSTOP
  expect: {tpc: 0x338, a0: 0xb76c9c0a97eb870f, a2: 0xaee0dad03f5ce5d8, a4: 0xaa2fd2ff6c93a5ba, a6: 0xa9d4c9b8f26c7550, x3: 4}
- name: a floating sum as a bundle's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x8000000000000206, a3: 0x40e, a4: 0x8000000000000312, a6: 0x51a, a7: 0x8000000000000428, s1: 0x630, s2: 0x800000000000053a}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x542, a0: 0x206, a2: 0x208, a3: 0x312, a5: 0x314, a6: 0x428, s0: 0x42a, s1: 0x53a, s3: 0x53c, x3: 6}
- name: a floating sum as a bundle's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x8000000000000204, a3: 0x40c, a4: 0x8000000000000316, a6: 0x51e, a7: 0x8000000000000428, s1: 0x630, s2: 0x8000000000000536}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53e, a0: 0x204, a2: 0x206, a3: 0x316, a5: 0x318, a6: 0x428, s0: 0x42a, s1: 0x536, s3: 0x538, x3: 22}
- name: a floating sum as a jump's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x8000000000000210, a3: 0x414, a4: 0x8000000000000322, a6: 0x526, a7: 0x8000000000000434, s1: 0x638, s2: 0x8000000000000544}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    jr a0, 0
    addtpc 0, ->a2
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x54a, a0: 0x210, a2: 0x210, a3: 0x322, a5: 0x322, a6: 0x434, s0: 0x434, s1: 0x544, s3: 0x544, x3: 6}
- name: a floating sum as a jump's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x800000000000020e, a3: 0x412, a4: 0x8000000000000314, a6: 0x518, a7: 0x8000000000000426, s1: 0x62a, s2: 0x8000000000000530}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    fsub.fd zero, a4, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x536, a0: 0x20e, a2: 0x20e, a3: 0x314, a5: 0x314, a6: 0x426, s0: 0x426, s1: 0x530, s3: 0x530, x3: 22}
- name: a floating sum as a system register's value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x3f181d895b8b17b3, a3: -91, a4: 0x3f86416ba47b0dc3, a6: -91, a7: 0x2e276a6790b48265, s1: -91, s2: 0x32ba2ef867615ffa}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    C.BSTART.SYS FALL
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART.SYS FALL
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xbf181d895b8b17b3, a2: 0xbf181d895b8b17b3, a3: 0xbf86416ba47b0dc3, a5: 0xbf86416ba47b0dc3, a6: 0xae276a6790b48265, s0: 0xae276a6790b48265, s1: 0xb2ba2ef867615ffa, s3: 0xb2ba2ef867615ffa, x3: 6}
- name: a floating sum as a system register's value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x28aa944cce7bf2ba, a3: -91, a4: 0x3a74fc3f5a398af4, a6: -91, a7: 0x232c4b66e482eb37, s1: -91, s2: 0x3c4ce6f3f641393d}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART.SYS FALL
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART.SYS FALL
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xa8aa944cce7bf2ba, a2: 0xa8aa944cce7bf2ba, a3: 0xba74fc3f5a398af4, a5: 0xba74fc3f5a398af4, a6: 0xa32c4b66e482eb37, s0: 0xa32c4b66e482eb37, s1: 0xbc4ce6f3f641393d, s3: 0xbc4ce6f3f641393d, x3: 22}
- name: a floating sum as a frame save, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0x25d474e81648433a, a2: -91, a3: 0x3114b5ceb87d0b5c, a4: -91, a5: 0x2a3e979ea8cd5b89, a6: -91, a7: 0x228806c0d2035cd2}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fsub.fd zero, a3, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.FP FALL
    fsub.fd zero, a5, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xa5d474e81648433a, a2: 0xb114b5ceb87d0b5c, a4: 0xaa3e979ea8cd5b89, a6: 0xa28806c0d2035cd2, x3: 6, memory: {0x3c0: d25c03d2c00688a2 895bcda89e973e2a 895bcda89e973eaa 5c0b7db8ceb51431 5c0b7db8ceb514b1 3a434816e874d425 3a434816e874d4a5}}
- name: a floating sum as a frame save, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0x2f4b3840ab1450ed, a2: -91, a3: 0x3dbe97b5ee21e302, a4: -91, a5: 0x2d2a7a3400b36d84, a6: -91, a7: 0x363d710bc105e767}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xaf4b3840ab1450ed, a2: 0xbdbe97b5ee21e302, a4: 0xad2a7a3400b36d84, a6: 0xb63d710bc105e767, x3: 4, memory: {0x3c0: 67e705c10b713db6 846db300347a2a2d 846db300347a2aad 02e321eeb597be3d 02e321eeb597bebd ed5014ab40384b2f ed5014ab40384baf 01}}
- name: a floating sum as a copy's destination, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x8000000000000480, a6: 0x4c0, a7: 0xb08, s0: 0x8000000000000500, s1: 0x540, s2: 0xb08, s3: 0x8000000000000580, s4: 0x5c0, memory: {0x400: 4303, 0x440: f5b16fefab19c19f, 0x480: 2f2c, 0x4c0: d33555851177d707, 0x500: 5503, 0x540: b529770793330b11, 0x580: bd1f, 0x5c0: bd8fb7f13b857ff3}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.FP FALL
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.FP FALL
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.FP FALL
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: f5b16f, 0x480: d33555, 0x500: b52977, 0x581: 8fb7}}
- name: a floating sum as a copy's destination, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x8000000000000400, a2: 0xb08, a3: 0x8000000000000440, a4: 0xb08, a5: 0x8000000000000480, a6: 0xb08, a7: 0x80000000000004c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 8772, 0x440: 4bd5, 0x480: 1938, 0x4c0: b544, 0x500: 6f99057ff16f119f, 0x540: d94dd987e5bb0b01, 0x580: 412feb47954b0373, 0x5c0: 0f738d3fe5bfb337}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s0, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a2, s2, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, s3, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, s4, s1]
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: 6f9905, 0x440: d94dd9, 0x480: 412feb, 0x4c0: 0f738d}}
- name: a floating sum as a fill's value, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000007, a2: 0x400, a3: 3, a5: 0x8000000000000003, a6: 0x440, s0: 0x8000000000000005, s1: 0x480, s3: 0x8000000000000002, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.FP FALL
    fsub.fd zero, a5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.FP FALL
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.FP FALL
    fsub.fd zero, s3, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 7, a4: 3, a7: 5, s2: 2, x3: 6, memory: {0x400: 070707, 0x440: 030303, 0x480: 050505, 0x4c0: 020202}}
- name: a floating sum as a fill's value, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000004, a3: 0x8000000000000005, a5: 0x8000000000000007, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a5, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a2, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a4, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a6, s0]
  expect: {a0: 4, a2: 5, a4: 7, a6: 7, x3: 4, memory: {0x400: 040404, 0x440: 050505, 0x480: 070707, 0x4c0: 070707}}
- name: a floating sum as a copy's length, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000005, a2: 0x400, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x8000000000000002, s1: 0x500, s2: 0x540, s4: 0x8000000000000004, s5: 0x580, s6: 0x5c0, memory: {0x440: 81ebf147fbc59bd5, 0x4c0: c57711d1838bc7e3, 0x540: 03f361e3b131e94d, 0x5c0: ff25156b69a7d301}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a6, a4]
    C.BSTART.FP FALL
    fsub.fd zero, s0, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s1, s2, a7]
    C.BSTART.FP FALL
    fsub.fd zero, s4, ->s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s5, s6, s3]
  expect: {a0: 5, a4: 5, a7: 2, s3: 4, x3: 6, memory: {0x400: 81ebf147fb, 0x480: c57711d183, 0x500: 03f3, 0x580: ff25156b}}
- name: a floating sum as a copy's length, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000007, a3: 0x8000000000000005, a6: 0x8000000000000002, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 31b15f4161734721, 0x4c0: f18fbb31d7f19bbb, 0x540: 371bfb699d8bbf6b, 0x5c0: 1f97c5e78d9f8bcd}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a3, ->a4
    fsub.fd zero, a6, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a5]
  expect: {a0: 7, a2: 5, a4: 5, a5: 2, x3: 4, memory: {0x400: 31b15f41617347, 0x480: f18fbb31d7, 0x500: 371bfb699d, 0x580: 1f97}}
- name: a floating sum as a dimension, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000007, a2: 3, a4: 0x8000000000000004, a6: 0x8000000000000002}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a6, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 4, a5: 2, a7: 4, x3: 6, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3 3, T#4: U8 shape=16x8 | 3*4}}
- name: a floating sum as a dimension, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000003, a3: 0x8000000000000004, a5: 0x8000000000000005, a7: 0x8000000000000006, s0: 3}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a2: 4, a4: 5, a6: 6, x3: 4, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 | 3*5, T#4: U8 | 3*6}}
- name: a floating sum as a tile's scalar, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x23c6a3f9a5201afa, a2: -91, a3: 0x2c414d798ba9d051, a4: -91, a5: 0x2c12fbe6b23a4eeb, a6: -91, a7: 0x3ca27775ed2bff55}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a3, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a5, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa3c6a3f9a5201afa
    a2: 0xac414d798ba9d051
    a4: 0xac12fbe6b23a4eeb
    a6: 0xbca27775ed2bff55
    x3: 6
    tiles:
      T#1: U32 | 0xa5201afa | 0xa5201afa
      T#2: U32 | 0x8ba9d051 | 0x8ba9d051
      T#3: U32 | 0xb23a4eeb | 0xb23a4eeb
      T#4: U32 | 0xed2bff55 | 0xed2bff55
- name: a floating sum as a tile's scalar, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x22f80a75acff3f67, a2: -91, a3: 0x2faa24736ef8bef8, a4: -91, a5: 0x37ee821adc9386fc, a6: -91, a7: 0x3178bf4bfaed61df}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa2f80a75acff3f67
    a2: 0xafaa24736ef8bef8
    a4: 0xb7ee821adc9386fc
    a6: 0xb178bf4bfaed61df
    x3: 4
    tiles:
      T#1: U32 | 0xacff3f67 | 0xacff3f67
      T#2: U32 | 0x6ef8bef8 | 0x6ef8bef8
      T#3: U32 | 0xdc9386fc | 0xdc9386fc
      T#4: U32 | 0xfaed61df | 0xfaed61df
- name: a floating sum as a tile's stride, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x8000000000000002, a2: 0x400, a4: 0x8000000000000003, a5: 0x440, a7: 0x8000000000000006, s0: 0x480, s2: 0x8000000000000007, s3: 0x4c0, memory: {0x400: 99abd7ff7989f7f3, 0x440: 614f3b15cb8d2d71, 0x480: cb75ad1589612bbb, 0x4c0: 6b9d0df769efa109}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a4, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, a7, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fsub.fd zero, s2, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a3: 3, a6: 6, s1: 7, x3: 6, tiles: {T#1: U8 | 153 | 215, T#2: U8 | 97 | 21, T#3: U8 | 203 | 43, T#4: U8 | 107 | 9}}
- name: a floating sum as a tile's stride, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x8000000000000005, a3: 0x8000000000000002, a5: 0x8000000000000004, a7: 0x8000000000000007, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 7bcdc7f12f131f8b, 0x440: 45372fb571097d11, 0x480: e51b4f376167fd41, 0x4c0: b5fd2183350f8935}}
  run: |
    C.BSTART.FP FALL
    fsub.fd zero, a1, ->a0
    fsub.fd zero, a3, ->a2
    fsub.fd zero, a5, ->a4
    fsub.fd zero, a7, ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a2: 2, a4: 4, a6: 7, x3: 4, tiles: {T#1: U8 | 123 | 19, T#2: U8 | 69 | 47, T#3: U8 | 229 | 97, T#4: U8 | 181 | 53}}
- name: a floating quotient as a sum's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa5e35568e14ec682, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xa428077195f94637, s0: -91, s1: 0xacfa31ddcc05951a, s3: -91, s4: 0xb2fa8de4b134def1}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    add a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    add a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    add s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa5e35568e14ec682, a4: 0xa5e35568e14ec685, a5: 0xa428077195f94637, a7: 0xa428077195f9463a, s0: 0xacfa31ddcc05951a, s2: 0xacfa31ddcc05951d, s3: 0xb2fa8de4b134def1, s5: 0xb2fa8de4b134def4, x3: 6}
- name: a floating quotient as a sum's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa19fe1c58829f6b4, a2: 0x3ff0000000000000, a3: -91, a4: 0xbb8c6f04c1166ef0, a5: -91, a6: 0xafdcc0651d883e78, a7: -91, s0: 0xa1819ee74dd7f6a2, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    add a0, s1, ->s2
    addi x3, 1, ->x3
    add a3, s1, ->s3
    addi x3, 1, ->x3
    add a5, s1, ->s4
    addi x3, 1, ->x3
    add a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xa19fe1c58829f6b4, a3: 0xbb8c6f04c1166ef0, a5: 0xafdcc0651d883e78, a7: 0xa1819ee74dd7f6a2, s2: 0xa19fe1c58829f6b7, s3: 0xbb8c6f04c1166ef3, s4: 0xafdcc0651d883e7b, s5: 0xa1819ee74dd7f6a5, x3: 4}
- name: a floating quotient as a sum's left, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbc172704c8ee1ecb, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xa1ff2d8fa20417d4, s0: -91, s1: 0xb12bc5d8e8ece83a, s3: -91, s4: 0xb57280db7c3a8e7e}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    (addi x3, 1, ->x3)*15
    add a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*22
    add s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*32
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xbc172704c8ee1ecb, a4: 0xbc172704c8ee1ece, a5: 0xa1ff2d8fa20417d4, a7: 0xa1ff2d8fa20417d7, s0: 0xb12bc5d8e8ece83a, s2: 0xb12bc5d8e8ece83d, s3: 0xb57280db7c3a8e7e, s5: 0xb57280db7c3a8e81, x3: 79}
- name: a floating quotient as a sum's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb224bf685e71cdec, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xa093b2686a2f2a9a, s0: -91, s1: 0xb10c6a4b2dc6dd5e, s3: -91, s4: 0xae056ee1a9e1f440}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sub a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    sub a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    sub a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    sub a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb224bf685e71cdec, a4: 0x4ddb4097a18e3217, a5: 0xa093b2686a2f2a9a, a7: 0x5f6c4d9795d0d569, s0: 0xb10c6a4b2dc6dd5e, s2: 0x4ef395b4d23922a5, s3: 0xae056ee1a9e1f440, s5: 0x51fa911e561e0bc3, x3: 6}
- name: a floating quotient as a sum's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xab2dcacf276339e7, a2: 0x3ff0000000000000, a3: -91, a4: 0xa35bb9a6cff65654, a5: -91, a6: 0xa23a9a3017acb3d6, a7: -91, s0: 0xbe729cba251fd1f3, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sub s1, a0, ->s2
    addi x3, 1, ->x3
    sub s1, a3, ->s3
    addi x3, 1, ->x3
    sub s1, a5, ->s4
    addi x3, 1, ->x3
    sub s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xab2dcacf276339e7, a3: 0xa35bb9a6cff65654, a5: 0xa23a9a3017acb3d6, a7: 0xbe729cba251fd1f3, s2: 0x54d23530d89cc61c, s3: 0x5ca446593009a9af, s4: 0x5dc565cfe8534c2d, s5: 0x418d6345dae02e10, x3: 4}
- name: a floating quotient as a shifted value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbb39840d92df8191, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xbc5e2d3b2e9c33e2, s0: -91, s1: 0xa37643cf08949d39, s3: -91, s4: 0xa3c79b4232013a60}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sll a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    sll a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    sll s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    sll s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xbb39840d92df8191, a4: 0xd9cc206c96fc0c88, a5: 0xbc5e2d3b2e9c33e2, a7: 0xe2f169d974e19f10, s0: 0xa37643cf08949d39, s2: 0x1bb21e7844a4e9c8, s3: 0xa3c79b4232013a60, s5: 0x1e3cda119009d300, x3: 6}
- name: a floating quotient as a shifted value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa18aa8430c79fb3b, a2: 0x3ff0000000000000, a3: -91, a4: 0xadabed6e35b64a2e, a5: -91, a6: 0xacfaec8392275cd4, a7: -91, s0: 0xb2f7b9d9ef00a662, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sll a0, s1, ->s2
    addi x3, 1, ->x3
    sll a3, s1, ->s3
    addi x3, 1, ->x3
    sll a5, s1, ->s4
    addi x3, 1, ->x3
    sll a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xa18aa8430c79fb3b, a3: 0xadabed6e35b64a2e, a5: 0xacfaec8392275cd4, a7: 0xb2f7b9d9ef00a662, s2: 0xc55421863cfd9d8, s3: 0x6d5f6b71adb25170, s4: 0x67d7641c913ae6a0, s5: 0x97bdcecf78053310, x3: 4}
- name: a floating quotient as a shift amount, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 3, a2: 0x3ff0000000000000, a5: 7, s0: 6, s3: 2}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sll a1, a0, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    sll a1, a4, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sll a1, a7, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sll a1, s2, ->s4
    C.BSTOP
  expect: {a0: 3, a3: 24, a4: 7, a6: 0x180, a7: 6, s1: 0xc0, s2: 2, s4: 12, x3: 6}
- name: a floating quotient as a shift amount, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 6, a2: 0x3ff0000000000000, a4: 3, a6: 7, s0: 4}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sll a4, a0, ->s1
    addi x3, 1, ->x3
    sll a4, a3, ->s2
    addi x3, 1, ->x3
    sll a4, a5, ->s3
    addi x3, 1, ->x3
    sll a4, a7, ->s4
    C.BSTOP
  expect: {a0: 6, a3: 3, a5: 7, a7: 4, s1: 0xc0, s2: 24, s3: 0x180, s4: 48, x3: 4}
- name: a floating quotient as a bit field's source, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa18bf2949a9c7307, a2: 0x3ff0000000000000, a4: -91, a5: 0xbea97b85b8992cb8, a7: -91, s0: 0xb00c6f705aa620d8, s2: -91, s3: 0xbc027ac2777fc1e7}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    bxu a0, 0, 63, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xa18bf2949a9c7307, a3: 0x218bf2949a9c7307, a4: 0xbea97b85b8992cb8, a6: 0x3ea97b85b8992cb8, a7: 0xb00c6f705aa620d8, s1: 0x300c6f705aa620d8, s2: 0xbc027ac2777fc1e7, s4: 0x3c027ac2777fc1e7, x3: 6}
- name: a floating quotient as a bit field's source, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa36f5625ef11c8a1, a2: 0x3ff0000000000000, a3: -91, a4: 0xa4d8fff7c306b47f, a5: -91, a6: 0xae03cbdc9f5e74f6, a7: -91, s0: 0xb0ca1cb78ce60fcb}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xa36f5625ef11c8a1, a3: 0xa4d8fff7c306b47f, a5: 0xae03cbdc9f5e74f6, a7: 0xb0ca1cb78ce60fcb, s1: 0x236f5625ef11c8a1, s2: 0x24d8fff7c306b47f, s3: 0x2e03cbdc9f5e74f6, s4: 0x30ca1cb78ce60fcb, x3: 4}
- name: a floating quotient as a predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 2, a2: 0x3ff0000000000000, a3: 3, a6: 5}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    csel a0, a3, zero, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->a7
    fdiv.fd a1, a2, ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, zero, ->s1
    fdiv.fd a3, a2, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a3, zero, ->s3
    C.BSTOP
  expect: {a0: 2, a4: 3, a5: 5, a7: 3, s0: 2, s1: 3, s2: 3, s3: 3, x3: 6}
- name: a floating quotient as a predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 3, a2: 0x3ff0000000000000, a4: 7, a6: 2}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd a6, a2, ->a7
    addi x3, 1, ->x3
    csel a0, a1, zero, ->s0
    addi x3, 1, ->x3
    csel a3, a1, zero, ->s1
    addi x3, 1, ->x3
    csel a5, a1, zero, ->s2
    addi x3, 1, ->x3
    csel a7, a1, zero, ->s3
    C.BSTOP
  expect: {a0: 3, a3: 7, a5: 2, a7: 2, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a floating quotient as a false predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 5, a1: 0x3ff0000000000000, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.FP FALL
    fdiv.fd zero, a1, ->a0
    csel a0, a2, a3, ->a4
    fdiv.fd zero, a1, ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    fdiv.fd zero, a1, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    fdiv.fd zero, a1, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a floating quotient as a false predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 5, a1: 0x3ff0000000000000, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd zero, a1, ->a0
    fdiv.fd zero, a1, ->a2
    fdiv.fd zero, a1, ->a3
    fdiv.fd zero, a1, ->a4
    addi x3, 1, ->x3
    csel a0, a5, a6, ->a7
    addi x3, 1, ->x3
    csel a2, a5, a6, ->s0
    addi x3, 1, ->x3
    csel a3, a5, a6, ->s1
    addi x3, 1, ->x3
    csel a4, a5, a6, ->s2
    C.BSTOP
  expect: {a0: 0, a2: 0, a3: 0, a4: 0, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a floating quotient as a true choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaefa6c98a71a7a49, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xbfc5011e83c8eab4, s0: -91, s1: 0xaac57e0db61f2bc8, s3: -91, s4: 0xa0d457e094cf63a6}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    csel a3, a0, zero, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    csel a3, a5, zero, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    csel a3, s0, zero, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    csel a3, s3, zero, ->s5
    C.BSTOP
  expect: {a0: 0xaefa6c98a71a7a49, a4: 0xaefa6c98a71a7a49, a5: 0xbfc5011e83c8eab4, a7: 0xbfc5011e83c8eab4, s0: 0xaac57e0db61f2bc8, s2: 0xaac57e0db61f2bc8, s3: 0xa0d457e094cf63a6, s5: 0xa0d457e094cf63a6, x3: 6}
- name: a floating quotient as a true choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaad02ad90eca29c3, a2: 0x3ff0000000000000, a3: -91, a4: 0xbe83687cd665921b, a5: -91, a6: 0xa935f851747c66d4, a7: -91, s0: 0xa2e6a2feba7ac308, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    csel s1, a0, zero, ->s2
    addi x3, 1, ->x3
    csel s1, a3, zero, ->s3
    addi x3, 1, ->x3
    csel s1, a5, zero, ->s4
    addi x3, 1, ->x3
    csel s1, a7, zero, ->s5
    C.BSTOP
  expect: {a0: 0xaad02ad90eca29c3, a3: 0xbe83687cd665921b, a5: 0xa935f851747c66d4, a7: 0xa2e6a2feba7ac308, s2: 0xaad02ad90eca29c3, s3: 0xbe83687cd665921b, s4: 0xa935f851747c66d4, s5: 0xa2e6a2feba7ac308, x3: 4}
- name: a floating quotient as a false choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb09f48d5f0a74188, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xb30f0ecd3696c2dc, s0: -91, s1: 0xb45927724e32de24, s3: -91, s4: 0xa1a0610ad0f9cefc}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    csel zero, a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    csel zero, a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    csel zero, a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    csel zero, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb09f48d5f0a74188, a4: 0xb09f48d5f0a74188, a5: 0xb30f0ecd3696c2dc, a7: 0xb30f0ecd3696c2dc, s0: 0xb45927724e32de24, s2: 0xb45927724e32de24, s3: 0xa1a0610ad0f9cefc, s5: 0xa1a0610ad0f9cefc, x3: 6}
- name: a floating quotient as a false choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xae6a56c65aca8c59, a2: 0x3ff0000000000000, a3: -91, a4: 0xaa7fc4f9387dd1c4, a5: -91, a6: 0xad25c0f1485edc59, a7: -91, s0: 0xaf2ffa20457330af, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    csel zero, s1, a0, ->s2
    addi x3, 1, ->x3
    csel zero, s1, a3, ->s3
    addi x3, 1, ->x3
    csel zero, s1, a5, ->s4
    addi x3, 1, ->x3
    csel zero, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xae6a56c65aca8c59, a3: 0xaa7fc4f9387dd1c4, a5: 0xad25c0f1485edc59, a7: 0xaf2ffa20457330af, s2: 0xae6a56c65aca8c59, s3: 0xaa7fc4f9387dd1c4, s4: 0xad25c0f1485edc59, s5: 0xaf2ffa20457330af, x3: 4}
- name: a floating quotient as a comparison's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbba54027b9040228, a2: 0x3ff0000000000000, a4: -91, a5: 0xb72dc6b1994ed00b, a7: -91, s0: 0xaa0a657b1a7862ea, s2: -91, s3: 0xbc59b6531ac56e85}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    cmp.eq a0, a1, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a5, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq a7, s0, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq s2, s3, ->s4
    C.BSTOP
  expect: {a0: 0xbba54027b9040228, a3: 1, a4: 0xb72dc6b1994ed00b, a6: 1, a7: 0xaa0a657b1a7862ea, s1: 1, s2: 0xbc59b6531ac56e85, s4: 1, x3: 6}
- name: a floating quotient as a comparison's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xac7eb9c1ffb60f19, a2: 0x3ff0000000000000, a3: -91, a4: 0xa9285026f583369c, a5: -91, a6: 0xa02de55595dae8d0, a7: -91, s0: 0xb8b3cae0bd153d27}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a0, a1, ->s1
    addi x3, 1, ->x3
    cmp.eq a3, a4, ->s2
    addi x3, 1, ->x3
    cmp.eq a5, a6, ->s3
    addi x3, 1, ->x3
    cmp.eq a7, s0, ->s4
    C.BSTOP
  expect: {a0: 0xac7eb9c1ffb60f19, a3: 0xa9285026f583369c, a5: 0xa02de55595dae8d0, a7: 0xb8b3cae0bd153d27, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a floating quotient as a comparison's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb256f70ca447d8a7, a2: 0x3ff0000000000000, a4: -91, a5: 0xac299b93d0977cc0, a7: -91, s0: 0xa268e8e533ed20c3, s2: -91, s3: 0xbcc71dcfab41b5a5}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    cmp.eq a1, a0, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    cmp.eq a5, a4, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq s0, a7, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq s3, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb256f70ca447d8a7, a3: 1, a4: 0xac299b93d0977cc0, a6: 1, a7: 0xa268e8e533ed20c3, s1: 1, s2: 0xbcc71dcfab41b5a5, s4: 1, x3: 6}
- name: a floating quotient as a comparison's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa66209a8d4fbac7c, a2: 0x3ff0000000000000, a3: -91, a4: 0xb77572b6fda2ee86, a5: -91, a6: 0xa24dc7e84f976012, a7: -91, s0: 0xbd50a267bb506c13}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a1, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq a4, a3, ->s2
    addi x3, 1, ->x3
    cmp.eq a6, a5, ->s3
    addi x3, 1, ->x3
    cmp.eq s0, a7, ->s4
    C.BSTOP
  expect: {a0: 0xa66209a8d4fbac7c, a3: 0xb77572b6fda2ee86, a5: 0xa24dc7e84f976012, a7: 0xbd50a267bb506c13, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a floating quotient as a multiplicand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb1ce03e5e3a12ae9, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xb4f5f32a857410ed, s0: -91, s1: 0xb2d1f660134d7548, s3: -91, s4: 0xb55fc2249eedaa0d}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    mul a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    mul a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    mul s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    mul s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xb1ce03e5e3a12ae9, a4: 0x156a0bb1aae380bb, a5: 0xb4f5f32a857410ed, a7: 0x1ee1d97f905c32c7, s0: 0xb2d1f660134d7548, s2: 0x1875e32039e85fd8, s3: 0xb55fc2249eedaa0d, s5: 0x201f466ddcc8fe27, x3: 6}
- name: a floating quotient as a multiplicand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa1fdb71ba8caadbe, a2: 0x3ff0000000000000, a3: -91, a4: 0xbe51fa2b1d764b3b, a5: -91, a6: 0xa833d8a11e40f2df, a7: -91, s0: 0xb769d6c8e8f33794, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    mul a0, s1, ->s2
    addi x3, 1, ->x3
    mul a3, s1, ->s3
    addi x3, 1, ->x3
    mul a5, s1, ->s4
    addi x3, 1, ->x3
    mul a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xa1fdb71ba8caadbe, a3: 0xbe51fa2b1d764b3b, a5: 0xa833d8a11e40f2df, a7: 0xb769d6c8e8f33794, s2: 0xe5f92552fa60093a, s3: 0x3af5ee815862e1b1, s4: 0xf89b89e35ac2d89d, s5: 0x263d845abad9a6bc, x3: 4}
- name: a floating quotient as a multiplier, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb1bbfd53adc8580a, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xba35d221619f40f6, s0: -91, s1: 0xb3c2b48f53369d0d, s3: -91, s4: 0xb7a778ce2d5c0e67}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    mul a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    mul a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    mul a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    mul a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb1bbfd53adc8580a, a4: 0x1533f7fb0959081e, a5: 0xba35d221619f40f6, a7: 0x2ea1766424ddc2e2, s0: 0xb3c2b48f53369d0d, s2: 0x1b481dadf9a3d727, s3: 0xb7a778ce2d5c0e67, s5: 0x26f66a6a88142b35, x3: 6}
- name: a floating quotient as a multiplier, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xad6fa310e46bce9e, a2: 0x3ff0000000000000, a3: -91, a4: 0xabef712204be9628, a5: -91, a6: 0xbc94f6c49edb0c37, a7: -91, s0: 0xa4bdecdba721666d, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    mul s1, a0, ->s2
    addi x3, 1, ->x3
    mul s1, a3, ->s3
    addi x3, 1, ->x3
    mul s1, a5, ->s4
    addi x3, 1, ->x3
    mul s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xad6fa310e46bce9e, a3: 0xabef712204be9628, a5: 0xbc94f6c49edb0c37, a7: 0xa4bdecdba721666d, s2: 0x84ee932ad436bda, s3: 0x3ce53660e3bc278, s4: 0x35bee44ddc9124a5, s5: 0xee39c692f5643347, x3: 4}
- name: a floating quotient as an addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaed41644ea08e9d0, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xb1c1f215c1631302, s0: -91, s1: 0xb2150610c575c372, s3: -91, s4: 0xbf5d974eb9e69d4e}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    madd a3, a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    madd a3, a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    madd a3, a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    madd a3, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xaed41644ea08e9d0, a4: 0xaed41644ea08e9d9, a5: 0xb1c1f215c1631302, a7: 0xb1c1f215c163130b, s0: 0xb2150610c575c372, s2: 0xb2150610c575c37b, s3: 0xbf5d974eb9e69d4e, s5: 0xbf5d974eb9e69d57, x3: 6}
- name: a floating quotient as an addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbf9037199524dfb8, a2: 0x3ff0000000000000, a3: -91, a4: 0xb1c4e4487a17c282, a5: -91, a6: 0xa9f987aa50b95603, a7: -91, s0: 0xb24b5b93e165f1f1, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    madd s1, s1, a0, ->s2
    addi x3, 1, ->x3
    madd s1, s1, a3, ->s3
    addi x3, 1, ->x3
    madd s1, s1, a5, ->s4
    addi x3, 1, ->x3
    madd s1, s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xbf9037199524dfb8, a3: 0xb1c4e4487a17c282, a5: 0xa9f987aa50b95603, a7: 0xb24b5b93e165f1f1, s2: 0xbf9037199524dfc1, s3: 0xb1c4e4487a17c28b, s4: 0xa9f987aa50b9560c, s5: 0xb24b5b93e165f1fa, x3: 4}
- name: a floating quotient as a dividend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xab4703e0cb02b93d, a2: 0x3ff0000000000000, a3: 0xfff1, a5: -91, a6: 0xb9f47ff13c54f45c, s0: -91, s1: 0xa2b224a8f0bf54e5, s3: -91, s4: 0xae162a54f662c6c2}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    rem a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xab4703e0cb02b93d, a4: 0xffffffffffffd2c1, a5: 0xb9f47ff13c54f45c, a7: 0xffffffffffff48ab, s0: 0xa2b224a8f0bf54e5, s2: 0xffffffffffff4b1b, s3: 0xae162a54f662c6c2, s5: 0xffffffffffff4231, x3: 6}
- name: a floating quotient as a dividend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa24cd1abed009fa4, a2: 0x3ff0000000000000, a3: -91, a4: 0xbd2ffa4428fe1fa7, a5: -91, a6: 0xaf8e18b81d462a66, a7: -91, s0: 0xbdde5cf5b483c213, s1: 0xfff1}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xa24cd1abed009fa4, a3: 0xbd2ffa4428fe1fa7, a5: 0xaf8e18b81d462a66, a7: 0xbdde5cf5b483c213, s2: 0xffffffffffff352f, s3: 0xffffffffffff7460, s4: 0xffffffffffffcf87, s5: 0xfffffffffffffd32, x3: 4}
- name: a floating quotient as a divisor, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa143c083db03c5e3, a2: 0x3ff0000000000000, a3: 0x800000000000004d, a5: -91, a6: 0xbecad7023c562f66, s0: -91, s1: 0xb23db975d668d570, s3: -91, s4: 0xb81ec5e067418375}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    div a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa143c083db03c5e3, a4: 1, a5: 0xbecad7023c562f66, a7: 1, s0: 0xb23db975d668d570, s2: 1, s3: 0xb81ec5e067418375, s5: 1, x3: 6}
- name: a floating quotient as a divisor, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa08fc2573fa4de77, a2: 0x3ff0000000000000, a3: -91, a4: 0xb96000f84d2bfa7c, a5: -91, a6: 0xbe7cbeb82a5a8b7c, a7: -91, s0: 0xa041f5254ae30177, s1: 0x800000000000004d}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xa08fc2573fa4de77, a3: 0xb96000f84d2bfa7c, a5: 0xbe7cbeb82a5a8b7c, a7: 0xa041f5254ae30177, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4}
- name: a floating quotient as a load's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 65c1, 0x440: 0f90, 0x480: a516, 0x4c0: 69d9}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    ldi [a0, 0], ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xc165, a4: 0x440, a6: 0x900f, a7: 0x480, s1: 0x16a5, s2: 0x4c0, s4: 0xd969, x3: 6}
- name: a floating quotient as a load's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 2b18, 0x440: b5dc, 0x480: e531, 0x4c0: 8124}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x182b, s2: 0xdcb5, s3: 0x31e5, s4: 0x2481, x3: 4}
- name: a floating quotient as a load's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 2, a2: 0x3ff0000000000000, a3: 0x400, a6: 4, a7: 0x440, s2: 3, s3: 0x480, s6: 7, s7: 0x4c0, memory: {0x400: 2b87517d9b9f070b, 0x440: 6d25954749e35719, 0x480: f3b733b3a5093db3, 0x4c0: 1f252bbdb57b6ded}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    lbu [a3, a0], ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    fdiv.fd s2, a2, ->s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    fdiv.fd s6, a2, ->s5
    (addi x3, 1, ->x3)*3
    lbu [s7, s5], ->s8
    C.BSTOP
  expect: {a0: 2, a4: 81, a5: 4, s0: 73, s1: 3, s4: 0xb3, s5: 7, s8: 0xed, x3: 6}
- name: a floating quotient as a load's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 3, a2: 0x3ff0000000000000, a4: 4, a7: 7, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 33077347b7b30923, 0x440: db67c3e92dc3c1ed, 0x480: 1987716197453d45, 0x4c0: c313190da93fa15d}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a4, a2, ->a5
    fdiv.fd a7, a2, ->a6
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    addi x3, 1, ->x3
    lbu [s6, a6], ->s7
    C.BSTOP
  expect: {a0: 3, a3: 4, a5: 4, a6: 7, s1: 71, s3: 45, s5: 0x97, s7: 93, x3: 4}
- name: a floating quotient as a store's data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa597762ea99ef130, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0xbb8287b05c1c5f3b, a6: 0x440, a7: -91, s0: 0xb9b99de0299368c4, s1: 0x480, s2: -91, s3: 0xafd11db7b537684d, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sdi a0, [a3, 0]
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa597762ea99ef130, a4: 0xbb8287b05c1c5f3b, a7: 0xb9b99de0299368c4, s2: 0xafd11db7b537684d, x3: 6, memory: {0x400: 30f19ea92e7697a5, 0x440: 3b5f1c5cb08782bb, 0x480: c4689329e09db9b9, 0x4c0: 4d6837b5b71dd1af}}
- name: a floating quotient as a store's data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xad46c8054113d744, a2: 0x3ff0000000000000, a3: -91, a4: 0xa6b62a9e2b4af896, a5: -91, a6: 0xaf79e1df9a130b69, a7: -91, s0: 0xbc46c8ac33bc07a7, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xad46c8054113d744, a3: 0xa6b62a9e2b4af896, a5: 0xaf79e1df9a130b69, a7: 0xbc46c8ac33bc07a7, x3: 4, memory: {0x400: 44d7134105c846ad, 0x440: 96f84a2b9e2ab6a6, 0x480: 690b139adfe179af, 0x4c0: a707bc33acc846bc}}
- name: a floating quotient as a pair's second data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaadeb38aa7133db7, a2: 0x3ff0000000000000, a3: 3, a4: 0x400, a5: -91, a6: 0xbd03d4a846e3cc25, a7: 0x440, s0: -91, s1: 0xbd2cd6b10b564358, s2: 0x480, s3: -91, s4: 0xb54fda3b34a6571f, s5: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    hl.sdip a3, a0, [a4, 0]
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    hl.sdip a3, a5, [a7, 0]
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    hl.sdip a3, s0, [s2, 0]
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    hl.sdip a3, s3, [s5, 0]
    C.BSTOP
  expect: {a0: 0xaadeb38aa7133db7, a5: 0xbd03d4a846e3cc25, s0: 0xbd2cd6b10b564358, s3: 0xb54fda3b34a6571f, x3: 6, memory: {0x400: 0300000000000000 b73d13a78ab3deaa, 0x440: 0300000000000000 25cce346a8d403bd, 0x480: 0300000000000000 5843560bb1d62cbd, 0x4c0: 0300000000000000 1f57a6343bda4fb5}}
- name: a floating quotient as a pair's second data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa5370f7db12b3efa, a2: 0x3ff0000000000000, a3: -91, a4: 0xb795a424199c21d4, a5: -91, a6: 0xb8b3ea46c52c2993, a7: -91, s0: 0xabe2f4e05643d56d, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    hl.sdip s1, a0, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a3, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a5, [s4, 0]
    addi x3, 1, ->x3
    hl.sdip s1, a7, [s5, 0]
    C.BSTOP
  expect: {a0: 0xa5370f7db12b3efa, a3: 0xb795a424199c21d4, a5: 0xb8b3ea46c52c2993, a7: 0xabe2f4e05643d56d, x3: 4, memory: {0x400: 0300000000000000 fa3e2bb17d0f37a5, 0x440: 0300000000000000 d4219c1924a495b7, 0x480: 0300000000000000 93292cc546eab3b8, 0x4c0: 0300000000000000 6dd54356e0f4e2ab}}
- name: a floating quotient as a store's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 3, a4: 0xb08, a5: 0x440, a6: 0xb08, a7: 0x480, s0: 0xb08, s1: 0x4c0, memory: {0x400: 810f, 0x440: a34e, 0x480: eb1b, 0x4c0: 17ac}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sdi a3, [a0, 1]
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    sdi a3, [a4, 1]
    fdiv.fd a7, a2, ->a6
    (addi x3, 1, ->x3)*2
    sdi a3, [a6, 1]
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*3
    sdi a3, [s0, 1]
    C.BSTOP
  expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a floating quotient as a store's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 3, memory: {0x400: c3aa, 0x440: 1365, 0x480: d3de, 0x4c0: 93e9}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sdi s1, [a0, 1]
    addi x3, 1, ->x3
    sdi s1, [a3, 1]
    addi x3, 1, ->x3
    sdi s1, [a5, 1]
    addi x3, 1, ->x3
    sdi s1, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a floating quotient as a store's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 6, a2: 0x3ff0000000000000, a3: 3, a4: 0x400, a6: 0x440, s0: 2, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sb a3, [a4, a0]
    fdiv.fd a3, a2, ->a5
    addi x3, 1, ->x3
    sb a3, [a6, a5]
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sb a3, [s1, a7]
    fdiv.fd s0, a2, ->s2
    (addi x3, 1, ->x3)*3
    sb a3, [s3, s2]
    C.BSTOP
  expect: {a0: 6, a5: 3, a7: 2, s2: 2, x3: 6, memory: {0x406: 03, 0x443: 03, 0x482: 03, 0x4c2: 03}}
- name: a floating quotient as a store's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 5, a2: 0x3ff0000000000000, a4: 3, a6: 6, s0: 4, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sb a4, [s1, a0]
    addi x3, 1, ->x3
    sb a4, [s2, a3]
    addi x3, 1, ->x3
    sb a4, [s3, a5]
    addi x3, 1, ->x3
    sb a4, [s4, a7]
    C.BSTOP
  expect: {a0: 5, a3: 3, a5: 6, a7: 4, x3: 4, memory: {0x405: 03, 0x443: 03, 0x486: 03, 0x4c4: 03}}
- name: a floating quotient as an atomic's address, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 3, a5: 0xb08, a6: 0x440, s0: 0xb08, s1: 0x480, s3: 0xb08, s4: 0x4c0, memory: {0x400: 6d97, 0x440: d91a, 0x480: b935, 0x4c0: 5b48}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    ld.add [a0], a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    ld.add [a5], a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    ld.add [s0], a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    ld.add [s3], a3, ->s5
    C.BSTOP
  expect: {a0: 0x400, a4: 0x976d, a5: 0x440, a7: 0x1ad9, s0: 0x480, s2: 0x35b9, s3: 0x4c0, s5: 0x485b, x3: 6, memory: {0x400: 70, 0x440: dc, 0x480: bc, 0x4c0: 5e}}
- name: a floating quotient as an atomic's address, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 3, memory: {0x400: e711, 0x440: a71d, 0x480: 5dc4, 0x4c0: 37f8}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    ld.add [a0], s1, ->s2
    addi x3, 1, ->x3
    ld.add [a3], s1, ->s3
    addi x3, 1, ->x3
    ld.add [a5], s1, ->s4
    addi x3, 1, ->x3
    ld.add [a7], s1, ->s5
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0x11e7, s3: 0x1da7, s4: 0xc45d, s5: 0xf837, x3: 4, memory: {0x400: ea, 0x440: aa, 0x480: 60, 0x4c0: 3a}}
- name: a floating quotient as an atomic's operand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa310a1ecef527745, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0xaef751b746a170c0, a6: 0x440, a7: -91, s0: 0xb7c8f23a095fe606, s1: 0x480, s2: -91, s3: 0xbe2c3f2857c733d9, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    sd.add [a3], a0
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xa310a1ecef527745, a4: 0xaef751b746a170c0, a7: 0xb7c8f23a095fe606, s2: 0xbe2c3f2857c733d9, x3: 6, memory: {0x400: 457752efeca110a3, 0x440: c070a146b751f7ae, 0x480: 06e65f093af2c8b7, 0x4c0: d933c757283f2cbe}}
- name: a floating quotient as an atomic's operand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaaa27cc63a2d9b46, a2: 0x3ff0000000000000, a3: -91, a4: 0xa3ed29dd72366b78, a5: -91, a6: 0xa0f6eb09745ced58, a7: -91, s0: 0xaec0069a973c1d79, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xaaa27cc63a2d9b46, a3: 0xa3ed29dd72366b78, a5: 0xa0f6eb09745ced58, a7: 0xaec0069a973c1d79, x3: 4, memory: {0x400: 469b2d3ac67ca2aa, 0x440: 786b3672dd29eda3, 0x480: 58ed5c7409ebf6a0, 0x4c0: 791d3c979a06c0ae}}
- name: a floating quotient as a CAS's new value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xabde2754595ce302, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0xafb7a7fe6fe9d142, a6: 0x440, a7: -91, s0: 0xba7d4d10ff997b08, s1: 0x480, s2: -91, s3: 0xa17a353b0dea591e, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    casd [a3], zero, a0, ->zero
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xabde2754595ce302, a4: 0xafb7a7fe6fe9d142, a7: 0xba7d4d10ff997b08, s2: 0xa17a353b0dea591e, x3: 6, memory: {0x400: 02e35c595427deab, 0x440: 42d1e96ffea7b7af, 0x480: 087b99ff104d7dba, 0x4c0: 1e59ea0d3b357aa1}}
- name: a floating quotient as a CAS's new value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xae7f0cf81bc45871, a2: 0x3ff0000000000000, a3: -91, a4: 0xb0cf3f5296d233e6, a5: -91, a6: 0xa0addec57d8d4a08, a7: -91, s0: 0xbfc3809444728330, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xae7f0cf81bc45871, a3: 0xb0cf3f5296d233e6, a5: 0xa0addec57d8d4a08, a7: 0xbfc3809444728330, x3: 4, memory: {0x400: 7158c41bf80c7fae, 0x440: e633d296523fcfb0, 0x480: 084a8d7dc5deada0, 0x4c0: 308372449480c3bf}}
- name: a floating quotient as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaa365a51a66421ac, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xa195d8fdabb74e69, s0: -91, s1: 0xbefa062b85a2bfbe, s3: -91, s4: 0xa62a5a58cf71f181}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fadd.fd a0, a3, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    fadd.fd a5, a3, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    fadd.fd s0, a3, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    fadd.fd s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xaa365a51a66421ac, a4: 0xaa365a51a66421ac, a5: 0xa195d8fdabb74e69, a7: 0xa195d8fdabb74e69, s0: 0xbefa062b85a2bfbe, s2: 0xbefa062b85a2bfbe, s3: 0xa62a5a58cf71f181, s5: 0xa62a5a58cf71f181, x3: 6, flags: inexact}
- name: a floating quotient as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb26ef4e463c83107, a2: 0x3ff0000000000000, a3: -91, a4: 0xb18a4e9d191bf44a, a5: -91, a6: 0xa144fd5bfb37150c, a7: -91, s0: 0xb42180dd56e9945c, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    fadd.fd a0, s1, ->s2
    addi x3, 1, ->x3
    fadd.fd a3, s1, ->s3
    addi x3, 1, ->x3
    fadd.fd a5, s1, ->s4
    addi x3, 1, ->x3
    fadd.fd a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xb26ef4e463c83107, a3: 0xb18a4e9d191bf44a, a5: 0xa144fd5bfb37150c, a7: 0xb42180dd56e9945c, s2: 0xb26ef4e463c83107, s3: 0xb18a4e9d191bf44a, s4: 0xa144fd5bfb37150c, s5: 0xb42180dd56e9945c, x3: 4, flags: inexact}
- name: a floating quotient as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa5a5d4fc27ca182b, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xb78bdcf9896eb00f, s0: -91, s1: 0xac0b88ada41d6095, s3: -91, s4: 0xa56fa5ab8abdd770}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fsub.fd a3, a0, ->a4
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    fsub.fd a3, a5, ->a7
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    fsub.fd a3, s0, ->s2
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    fsub.fd a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa5a5d4fc27ca182b, a4: 0x25a5d4fc27ca182b, a5: 0xb78bdcf9896eb00f, a7: 0x378bdcf9896eb00f, s0: 0xac0b88ada41d6095, s2: 0x2c0b88ada41d6095, s3: 0xa56fa5ab8abdd770, s5: 0x256fa5ab8abdd770, x3: 6, flags: inexact}
- name: a floating quotient as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa3ce5c8687a41b73, a2: 0x3ff0000000000000, a3: -91, a4: 0xb9ebc7525ee24b66, a5: -91, a6: 0xaf9a8fa1ef83fee4, a7: -91, s0: 0xad6b25cef70e7bcc, s1: 3}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    fsub.fd s1, a0, ->s2
    addi x3, 1, ->x3
    fsub.fd s1, a3, ->s3
    addi x3, 1, ->x3
    fsub.fd s1, a5, ->s4
    addi x3, 1, ->x3
    fsub.fd s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xa3ce5c8687a41b73, a3: 0xb9ebc7525ee24b66, a5: 0xaf9a8fa1ef83fee4, a7: 0xad6b25cef70e7bcc, s2: 0x23ce5c8687a41b73, s3: 0x39ebc7525ee24b66, s4: 0x2f9a8fa1ef83fee4, s5: 0x2d6b25cef70e7bcc, x3: 4, flags: inexact}
- name: a floating quotient as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb95521679354999c, a2: 0x3ff0000000000000, a4: -91, a5: 0xa5ef9170cb3bcdd7, a7: -91, s0: 0xb77736e53e0ac7ff, s2: -91, s3: 0xabf1de6b42bd4c79}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fmadd.fd zero, zero, a0, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb95521679354999c, a3: 0xb95521679354999c, a4: 0xa5ef9170cb3bcdd7, a6: 0xa5ef9170cb3bcdd7, a7: 0xb77736e53e0ac7ff, s1: 0xb77736e53e0ac7ff, s2: 0xabf1de6b42bd4c79, s4: 0xabf1de6b42bd4c79, x3: 6}
- name: a floating quotient as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb1957dac331d684f, a2: 0x3ff0000000000000, a3: -91, a4: 0xa03739581ce7a56b, a5: -91, a6: 0xb799a0e3a4b3574f, a7: -91, s0: 0xaeb846c118280878}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb1957dac331d684f, a3: 0xa03739581ce7a56b, a5: 0xb799a0e3a4b3574f, a7: 0xaeb846c118280878, s1: 0xb1957dac331d684f, s2: 0xa03739581ce7a56b, s3: 0xb799a0e3a4b3574f, s4: 0xaeb846c118280878, x3: 4}
- name: a floating quotient as a condition's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaf73d4523c978b3c, a2: 0x3ff0000000000000, a3: -91, a4: 0xa0e9dbf874f9b9c2, a5: -91, a6: 0xa2e64208ec1a02d2, a7: -91, s0: 0xa5e7eefe8f1dc286}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTART COND, 128
    setc.ne a0, a1
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a4, a2, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a4
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq a5, a6
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.ne a7, s0
    C.BSTOP
  expect: {tpc: 0x340, a0: 0xaf73d4523c978b3c, a3: 0xa0e9dbf874f9b9c2, a5: 0xa2e64208ec1a02d2, a7: 0xa5e7eefe8f1dc286, x3: 6}
- name: a floating quotient as a condition's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaa995d7b52a3f3f3, a2: 0x3ff0000000000000, a3: -91, a4: 0xbf6c54d4f0596886, a5: -91, a6: 0xb8b9287d88f7cd58, a7: -91, s0: 0xa4085ded7f34ec9c}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a0, a1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a3, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a5, a6
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a7, s0
    C.BSTOP
  expect: {tpc: 0x240, a0: 0xaa995d7b52a3f3f3, a3: 0xbf6c54d4f0596886, a5: 0xb8b9287d88f7cd58, a7: 0xa4085ded7f34ec9c, x3: 4}
- name: a floating quotient as a condition's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbd2bb371c04c407c, a2: 0x3ff0000000000000, a3: -91, a4: 0xadbe853bdf8e9f7f, a5: -91, a6: 0xa9fe6c8cbbd2ede1, a7: -91, s0: 0xb4cf39b61757f1f1}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTART COND, 128
    setc.ne a1, a0
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a4, a2, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a4, a3
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.ne a6, a5
    C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.eq s0, a7
    C.BSTOP
  expect: {tpc: 0x340, a0: 0xbd2bb371c04c407c, a3: 0xadbe853bdf8e9f7f, a5: 0xa9fe6c8cbbd2ede1, a7: 0xb4cf39b61757f1f1, x3: 6}
- name: a floating quotient as a condition's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb9bbfaf3ca186ca8, a2: 0x3ff0000000000000, a3: -91, a4: 0xbeae765abdf9032a, a5: -91, a6: 0xa1b6bac24ce38bc9, a7: -91, s0: 0xa40f6ddc171b3d97}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a1, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s0, a7
    C.BSTOP
  expect: {tpc: 0x338, a0: 0xb9bbfaf3ca186ca8, a3: 0xbeae765abdf9032a, a5: 0xa1b6bac24ce38bc9, a7: 0xa40f6ddc171b3d97, x3: 4}
- name: a floating quotient as a bundle's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x210, a2: 0x3ff0000000000000, a4: 0x418, a5: 0x31a, a7: 0x522, s0: 0x430, s2: 0x638, s3: 0x546}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART.FP FALL
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTART DIRECT, 128
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTART DIRECT, 128
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART.FP FALL
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTART DIRECT, 128
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x54e, a0: 0x210, a3: 0x212, a4: 0x31a, a6: 0x31c, a7: 0x430, s1: 0x432, s2: 0x546, s4: 0x548, x3: 6}
- name: a floating quotient as a bundle's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x20a, a2: 0x3ff0000000000000, a4: 0x412, a5: 0x31e, a7: 0x526, s0: 0x434, s2: 0x63c, s3: 0x546}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART.FP FALL
    fdiv.fd a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTART DIRECT, 128
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    C.BSTART DIRECT, 128
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART.FP FALL
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    C.BSTART DIRECT, 128
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x54e, a0: 0x20a, a3: 0x20c, a4: 0x31e, a6: 0x320, a7: 0x434, s1: 0x436, s2: 0x546, s4: 0x548, x3: 22}
- name: a floating quotient as a jump's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x20e, a2: 0x3ff0000000000000, a4: 0x412, a5: 0x320, a7: 0x524, s0: 0x42c, s2: 0x630, s3: 0x532}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    jr a0, 0
    addtpc 0, ->a3
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x20e, a3: 0x20e, a4: 0x320, a6: 0x320, a7: 0x42c, s1: 0x42c, s2: 0x532, s4: 0x532, x3: 6}
- name: a floating quotient as a jump's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x210, a2: 0x3ff0000000000000, a4: 0x414, a5: 0x31e, a7: 0x522, s0: 0x42e, s2: 0x632, s3: 0x536}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    fdiv.fd a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x210, a3: 0x210, a4: 0x31e, a6: 0x31e, a7: 0x42e, s1: 0x42e, s2: 0x536, s4: 0x536, x3: 22}
- name: a floating quotient as a system register's value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbebf301f4088a934, a2: 0x3ff0000000000000, a4: -91, a5: 0xae460d33de5ce64c, a7: -91, s0: 0xb91751de2648959e, s2: -91, s3: 0xbe112157a8b63774}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    C.BSTART.FP FALL
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    C.BSTART.SYS FALL
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTART.SYS FALL
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    C.BSTART.FP FALL
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTART.SYS FALL
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xbebf301f4088a934, a3: 0xbebf301f4088a934, a4: 0xae460d33de5ce64c, a6: 0xae460d33de5ce64c, a7: 0xb91751de2648959e, s1: 0xb91751de2648959e, s2: 0xbe112157a8b63774, s4: 0xbe112157a8b63774, x3: 6}
- name: a floating quotient as a system register's value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa77270b29c9de672, a2: 0x3ff0000000000000, a4: -91, a5: 0xb105a09c8745bf38, a7: -91, s0: 0xafb0f1321f9048f9, s2: -91, s3: 0xab91f3d2ecb826a2}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    C.BSTART.FP FALL
    fdiv.fd a5, a2, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTART.SYS FALL
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*6
    C.BSTART.SYS FALL
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    C.BSTART.FP FALL
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*7
    C.BSTART.SYS FALL
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xa77270b29c9de672, a3: 0xa77270b29c9de672, a4: 0xb105a09c8745bf38, a6: 0xb105a09c8745bf38, a7: 0xafb0f1321f9048f9, s1: 0xafb0f1321f9048f9, s2: 0xab91f3d2ecb826a2, s4: 0xab91f3d2ecb826a2, x3: 22}
- name: a floating quotient as a frame save, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0xbb2cc42f4a049c63, a2: 0x3ff0000000000000, a3: -91, a4: 0xaa4fa32f9f4e24f1, a5: -91, a6: 0xa242b47add54e03d, a7: -91, s0: 0xa602705654c69742}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fdiv.fd a4, a2, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xbb2cc42f4a049c63, a3: 0xaa4fa32f9f4e24f1, a5: 0xa242b47add54e03d, a7: 0xa602705654c69742, x3: 6, memory: {0x3c0: 4297c654567002a6 3de054dd7ab442a2 3de054dd7ab442a2 f1244e9f2fa34faa f1244e9f2fa34faa 000000000000f03f 639c044a2fc42cbb}}
- name: a floating quotient as a frame save, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0xaa4fb785973232b0, a2: 0x3ff0000000000000, a3: -91, a4: 0xba8fa7646c4c812c, a5: -91, a6: 0xba2a2b729c1b9daa, a7: -91, s0: 0xb2a919c65bbfe264}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xaa4fb785973232b0, a3: 0xba8fa7646c4c812c, a5: 0xba2a2b729c1b9daa, a7: 0xb2a919c65bbfe264, x3: 4, memory: {0x3c0: 64e2bf5bc619a9b2 aa9d1b9c722b2aba aa9d1b9c722b2aba 2c814c6c64a78fba 2c814c6c64a78fba 000000000000f03f b032329785b74faa 01}}
- name: a floating quotient as a copy's destination, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x480, a7: 0x4c0, s0: 0xb08, s1: 0x500, s2: 0x540, s3: 0xb08, s4: 0x580, s5: 0x5c0, memory: {0x400: f9ef, 0x440: 77f7458f99e36749, 0x480: f988, 0x4c0: 7d811dc5010f07d9, 0x500: e971, 0x540: 4fedada19d718f5b, 0x580: eb50, 0x5c0: 0701b113e73dafd9}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTOP
    MCOPY [a0, a3, a4]
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a7, a4]
    C.BSTART.FP FALL
    fdiv.fd s1, a2, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s2, a4]
    C.BSTART.FP FALL
    fdiv.fd s4, a2, ->s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s3, s5, a4]
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 77f745, 0x480: 7d811d, 0x500: 4fedad, 0x580: 0701b1}}
- name: a floating quotient as a copy's destination, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 13f5, 0x440: 0112, 0x480: e93f, 0x4c0: 9d22, 0x500: a30d39593f1b25c1, 0x540: dbf57f31afab5b1b, 0x580: a5bfd17b2fb9e3c3, 0x5c0: 9b6df3c3b3ef0b77}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s4, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s5, s2]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: a30d39, 0x440: dbf57f, 0x480: a5bfd1, 0x4c0: 9b6df3}}
- name: a floating quotient as a fill's value, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 2, a2: 0x3ff0000000000000, a3: 0x400, a4: 3, a6: 7, a7: 0x440, s1: 0x480, s3: 4, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a5, a4]
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, s0, a4]
    C.BSTART.FP FALL
    fdiv.fd s3, a2, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a4]
  expect: {a0: 2, a5: 7, s0: 7, s2: 4, x3: 6, memory: {0x400: 020202, 0x440: 070707, 0x480: 070707, 0x4c0: 040404}}
- name: a floating quotient as a fill's value, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 5, a2: 0x3ff0000000000000, a4: 3, a6: 6, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd a6, a2, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s0, a0, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a3, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a5, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a7, a4]
  expect: {a0: 5, a3: 3, a5: 6, a7: 6, x3: 4, memory: {0x400: 050505, 0x440: 030303, 0x480: 060606, 0x4c0: 060606}}
- name: a floating quotient as a copy's length, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 5, a2: 0x3ff0000000000000, a3: 0x400, a4: 0x440, a6: 7, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: df2f9d773311b9a1, 0x4c0: cb0ff5ef05ed331d, 0x540: f749ff292bfbcd4d, 0x5c0: 4bdd190f898767eb}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s1]
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s5, s6, s4]
  expect: {a0: 5, a5: 7, s1: 5, s4: 5, x3: 6, memory: {0x400: df2f9d7733, 0x480: cb0ff5ef05ed33, 0x500: f749ff292b, 0x580: 4bdd190f89}}
- name: a floating quotient as a copy's length, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 4, a2: 0x3ff0000000000000, a4: 3, a7: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: df1f1f1b59ed0d5b, 0x4c0: 838367691b8da589, 0x540: 99f7f79925cd5df5, 0x5c0: 691da1518ba33beb}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a4, a2, ->a5
    fdiv.fd a7, a2, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s6, s7, a6]
  expect: {a0: 4, a3: 3, a5: 3, a6: 2, x3: 4, memory: {0x400: df1f1f1b, 0x480: 838367, 0x500: 99f7f7, 0x580: 691d}}
- name: a floating quotient as a dimension, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 3, a2: 0x3ff0000000000000, a4: 5, a7: 4}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a7, a2, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 5, a5: 3, a6: 4, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 | 3*5, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 shape=16x8 | 3*4}}
- name: a floating quotient as a dimension, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 3, a2: 0x3ff0000000000000, a4: 7, a6: 6, s0: 4}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 7, a5: 6, a7: 4, x3: 4, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 valid=1x7 repeat | 3, T#3: U8 | 3*6, T#4: U8 shape=16x8 | 3*4}}
- name: a floating quotient as a tile's scalar, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa76a0e23178d08cd, a2: 0x3ff0000000000000, a3: -91, a4: 0xa21dc6f1b0ca547f, a5: -91, a6: 0xa42023abc0c3263f, a7: -91, s0: 0xa06ea79fbb8ecb51}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a4, a2, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a6, a2, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd s0, a2, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa76a0e23178d08cd
    a3: 0xa21dc6f1b0ca547f
    a5: 0xa42023abc0c3263f
    a7: 0xa06ea79fbb8ecb51
    x3: 6
    tiles:
      T#1: U32 | 0x178d08cd | 0x178d08cd
      T#2: U32 | 0xb0ca547f | 0xb0ca547f
      T#3: U32 | 0xc0c3263f | 0xc0c3263f
      T#4: U32 | 0xbb8ecb51 | 0xbb8ecb51
- name: a floating quotient as a tile's scalar, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xba7aade8b685d708, a2: 0x3ff0000000000000, a3: -91, a4: 0xb503ea35ae45970c, a5: -91, a6: 0xa62e0d1618ec6329, a7: -91, s0: 0xbfbc2b515a9686a5}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a6, a2, ->a5
    fdiv.fd s0, a2, ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xba7aade8b685d708
    a3: 0xb503ea35ae45970c
    a5: 0xa62e0d1618ec6329
    a7: 0xbfbc2b515a9686a5
    x3: 4
    tiles:
      T#1: U32 | 0xb685d708 | 0xb685d708
      T#2: U32 | 0xae45970c | 0xae45970c
      T#3: U32 | 0x18ec6329 | 0x18ec6329
      T#4: U32 | 0x5a9686a5 | 0x5a9686a5
- name: a floating quotient as a tile's stride, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 5, a2: 0x3ff0000000000000, a3: 0x400, a5: 2, a6: 0x440, s0: 0x480, s2: 6, s3: 0x4c0, memory: {0x400: 61dfd5cd2153b7bd, 0x440: a91b1bbf7349fd85, 0x480: ad93ab5da9096301, 0x4c0: 45cd63779963b39d}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a5, a2, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fdiv.fd s2, a2, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a4: 2, a7: 5, s1: 6, x3: 6, tiles: {T#1: U8 | 97 | 83, T#2: U8 | 169 | 27, T#3: U8 | 173 | 9, T#4: U8 | 69 | 179}}
- name: a floating quotient as a tile's stride, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 5, a2: 0x3ff0000000000000, a4: 6, a7: 4, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: c53781a70f83c36f, 0x440: 71072d2defc9bb6b, 0x480: 4d5151c7ff4b27f7, 0x4c0: 555d4dad4795adab}}
  run: |
    C.BSTART.FP FALL
    fdiv.fd a1, a2, ->a0
    fdiv.fd a4, a2, ->a3
    fdiv.fd a1, a2, ->a5
    fdiv.fd a7, a2, ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 6, a5: 5, a6: 4, x3: 4, tiles: {T#1: U8 | 197 | 131, T#2: U8 | 113 | 187, T#3: U8 | 77 | 75, T#4: U8 | 85 | 71}}
- name: a conversion as a sum's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc257f32583dcc000, a2: 3, a4: -91, a5: 0xc2526628ee1fc000, a7: -91, s0: 0xc254d6a8f6050000, s2: -91, s3: 0xc253e535854f4000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    add a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa03369f08d, a3: 0xffffffa03369f090, a4: 0xffffffb6675c4781, a6: 0xffffffb6675c4784, a7: 0xffffffaca55c27ec, s1: 0xffffffaca55c27ef, s2: 0xffffffb06b29eac3, s4: 0xffffffb06b29eac6, x3: 6}
- name: a conversion as a sum's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc257868705c08000, a2: -91, a3: 0xc25082f1416ec000, a4: -91, a5: 0xc255713f62778000, a6: -91, a7: 0xc257dc6185148000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa1e5e3e8fe, a2: 0xffffffbdf43afa45, a4: 0xffffffaa3b027622, a6: 0xffffffa08e79ebae, s1: 0xffffffa1e5e3e901, s2: 0xffffffbdf43afa48, s3: 0xffffffaa3b027625, s4: 0xffffffa08e79ebb1, x3: 4}
- name: a conversion as a sum's left, at 11 to 33
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25313ec2b4cc000, a2: 3, a4: -91, a5: 0xc2571ed62e904000, a7: -91, s0: 0xc25529a03194c000, s2: -91, s3: 0xc256e88735014000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb3b04f52cd, a3: 0xffffffb3b04f52d0, a4: 0xffffffa384a745bf, a6: 0xffffffa384a745c2, a7: 0xffffffab597f39ad, s1: 0xffffffab597f39b0, s2: 0xffffffa45de32bfb, s4: 0xffffffa45de32bfe, x3: 79}
- name: a conversion as a sum's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25017ebd9554000, a2: 3, a4: -91, a5: 0xc250aac47d04c000, a7: -91, s0: 0xc255f97ea3a1c000, s2: -91, s3: 0xc255254730f88000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sub a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffbfa0509aab, a3: 0x405faf6558, a4: 0xffffffbd54ee0bed, a6: 0x42ab11f416, a7: 0xffffffa81a057179, s1: 0x57e5fa8e8a, s2: 0xffffffab6ae33c1e, s4: 0x54951cc3e5, x3: 6}
- name: a conversion as a sum's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2547f84a5090000, a2: -91, a3: 0xc250cf50f4a88000, a4: -91, a5: 0xc2507dfd6e00c000, a6: -91, a7: 0xc255ea7ec6f48000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffffae01ed6bdc, a2: 0xffffffbcc2bc2d5e, a4: 0xffffffbe080a47fd, a6: 0xffffffa85604e42e, s1: 0x51fe129427, s2: 0x433d43d2a5, s3: 0x41f7f5b806, s4: 0x57a9fb1bd5, x3: 4}
- name: a conversion as a shifted value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25258ac71d78000, a2: 3, a4: -91, a5: 0xc25751ecedeb8000, a7: -91, s0: 0xc2521b8a8733c000, s2: -91, s3: 0xc2511e11d7c3c000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sll a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb69d4e38a2, a3: 0xfffffdb4ea71c510, a4: 0xffffffa2b84c4852, a6: 0xfffffd15c2624290, a7: 0xffffffb791d5e331, s1: 0xfffffdbc8eaf1988, s2: 0xffffffbb87b8a0f1, s4: 0xfffffddc3dc50788, x3: 6}
- name: a conversion as a shifted value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc256f6f7839b4000, a2: -91, a3: 0xc25607753cf68000, a4: -91, a5: 0xc2559050a4968000, a6: -91, a7: 0xc254a559c8230000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa42421f193, a2: 0xffffffa7e22b0c26, a4: 0xffffffa9bebd6da6, a6: 0xffffffad6a98df74, s1: 0xfffffd21210f8c98, s2: 0xfffffd3f11586130, s3: 0xfffffd4df5eb6d30, s4: 0xfffffd6b54c6fba0, x3: 4}
- name: a conversion as a shift amount, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x4008000000000000, a2: 3, a5: 0x4014000000000000, s2: 0x401c000000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sll a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    fcvtz.fd2sd a1, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    sll a2, s1, ->s3
    C.BSTOP
  expect: {a0: 3, a3: 24, a4: 5, a6: 96, a7: 3, s0: 24, s1: 7, s3: 0x180, x3: 6}
- name: a conversion as a shift amount, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4000000000000000, a3: 0x401c000000000000, a5: 0x4018000000000000, a7: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a1, ->a6
    addi x3, 1, ->x3
    sll a7, a0, ->s0
    addi x3, 1, ->x3
    sll a7, a2, ->s1
    addi x3, 1, ->x3
    sll a7, a4, ->s2
    addi x3, 1, ->x3
    sll a7, a6, ->s3
    C.BSTOP
  expect: {a0: 2, a2: 7, a4: 6, a6: 2, s0: 12, s1: 0x180, s2: 0xc0, s3: 12, x3: 4}
- name: a conversion as a bit field's source, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc256908c6b87c000, a3: -91, a4: 0xc252fb61d29c0000, a6: -91, a7: 0xc257406f3f1fc000, s1: -91, s2: 0xc2569b6d4ca34000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    bxu a0, 0, 63, ->a2
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xffffffa5bdce51e1, a2: 0x7fffffa5bdce51e1, a3: 0xffffffb41278b590, a5: 0x7fffffb41278b590, a6: 0xffffffa2fe430381, s0: 0x7fffffa2fe430381, s1: 0xffffffa5924acd73, s3: 0x7fffffa5924acd73, x3: 6}
- name: a conversion as a bit field's source, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc256ca19edd78000, a2: -91, a3: 0xc2524cb696640000, a4: -91, a5: 0xc25325c436694000, a6: -91, a7: 0xc250400061ce4000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xffffffa4d79848a2, a2: 0xffffffb6cd25a670, a4: 0xffffffb368ef265b, a6: 0xffffffbefffe78c7, s0: 0x7fffffa4d79848a2, s1: 0x7fffffb6cd25a670, s2: 0x7fffffb368ef265b, s3: 0x7fffffbefffe78c7, x3: 4}
- name: a conversion as a predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x4014000000000000, a2: 3, a5: 0x4018000000000000, s0: 0x4010000000000000, s3: 0x4000000000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    csel a0, a2, zero, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 5, a3: 3, a4: 6, a6: 3, a7: 4, s1: 3, s2: 2, s4: 3, x3: 6}
- name: a conversion as a predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4010000000000000, a3: 0x4014000000000000, a5: 0x4018000000000000, a7: 0x401c000000000000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    csel a0, s0, zero, ->s1
    addi x3, 1, ->x3
    csel a2, s0, zero, ->s2
    addi x3, 1, ->x3
    csel a4, s0, zero, ->s3
    addi x3, 1, ->x3
    csel a6, s0, zero, ->s4
    C.BSTOP
  expect: {a0: 4, a2: 5, a4: 6, a6: 7, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a conversion as a false predicate, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd zero, ->a0
    csel a0, a1, a2, ->a3
    fcvtz.fd2sd zero, ->a4
    addi x3, 1, ->x3
    csel a4, a1, a2, ->a5
    fcvtz.fd2sd zero, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a1, a2, ->a7
    fcvtz.fd2sd zero, ->s0
    (addi x3, 1, ->x3)*3
    csel s0, a1, a2, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a conversion as a false predicate, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 0xfff1, a5: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd zero, ->a0
    fcvtz.fd2sd zero, ->a1
    fcvtz.fd2sd zero, ->a2
    fcvtz.fd2sd zero, ->a3
    addi x3, 1, ->x3
    csel a0, a4, a5, ->a6
    addi x3, 1, ->x3
    csel a1, a4, a5, ->a7
    addi x3, 1, ->x3
    csel a2, a4, a5, ->s0
    addi x3, 1, ->x3
    csel a3, a4, a5, ->s1
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
- name: a conversion as a true choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc252ff4585360000, a2: 3, a4: -91, a5: 0xc254f36d3a250000, a7: -91, s0: 0xc2566e2c0e5dc000, s2: -91, s3: 0xc2573a26a618c000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    csel a2, a0, zero, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb402e9eb28, a3: 0xffffffb402e9eb28, a4: 0xffffffac324b176c, a6: 0xffffffac324b176c, a7: 0xffffffa6474fc689, s1: 0xffffffa6474fc689, s2: 0xffffffa31765679d, s4: 0xffffffa31765679d, x3: 6}
- name: a conversion as a true choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc252eb30f697c000, a2: -91, a3: 0xc251d7a8b2a08000, a4: -91, a5: 0xc255de66d2bdc000, a6: -91, a7: 0xc257c73e4e2a0000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb4533c25a1, a2: 0xffffffb8a15d357e, a4: 0xffffffa88664b509, a6: 0xffffffa0e306c758, s1: 0xffffffb4533c25a1, s2: 0xffffffb8a15d357e, s3: 0xffffffa88664b509, s4: 0xffffffa0e306c758, x3: 4}
- name: a conversion as a false choice, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc254cb0d8aa0c000, a2: 3, a4: -91, a5: 0xc252c6660b4e4000, a7: -91, s0: 0xc252a6f8d4544000, s2: -91, s3: 0xc25651d4306a8000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    csel zero, a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffacd3c9d57d, a3: 0xffffffacd3c9d57d, a4: 0xffffffb4e667d2c7, a6: 0xffffffb4e667d2c7, a7: 0xffffffb5641caeaf, s1: 0xffffffb5641caeaf, s2: 0xffffffa6b8af3e56, s4: 0xffffffa6b8af3e56, x3: 6}
- name: a conversion as a false choice, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc252d30ed89fc000, a2: -91, a3: 0xc256a1bb62758000, a4: -91, a5: 0xc2563fd15cd10000, a6: -91, a7: 0xc2500b02c6c60000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb4b3c49d81, a2: 0xffffffa57912762a, a4: 0xffffffa700ba8cbc, a6: 0xffffffbfd3f4e4e8, s1: 0xffffffb4b3c49d81, s2: 0xffffffa57912762a, s3: 0xffffffa700ba8cbc, s4: 0xffffffbfd3f4e4e8, x3: 4}
- name: a conversion as a comparison's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25488f0ad1f8000, a2: 0xffffffaddc3d4b82, a4: -91, a5: 0xc2524041fac7c000, a6: 0xffffffb6fef814e1, s0: -91, s1: 0xc252f79ed595c000, s2: 0xffffffb42184a9a9, s4: -91, s5: 0xc250e76c08d60000, s6: 0xffffffbc624fdca8}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    cmp.eq a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    fcvtz.fd2sd s1, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    fcvtz.fd2sd s5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xffffffaddc3d4b82, a3: 1, a4: 0xffffffb6fef814e1, a7: 1, s0: 0xffffffb42184a9a9, s3: 1, s4: 0xffffffbc624fdca8, s7: 1, x3: 6}
- name: a conversion as a comparison's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc254fed2fd578000, a2: -91, a3: 0xc2577813bf0d8000, a4: -91, a5: 0xc2566b73d65c8000, a6: -91, a7: 0xc255ae2dc4028000, s0: 0xffffffac04b40aa2, s2: 0xffffffa21fb103ca, s4: 0xffffffa65230a68e, s6: 0xffffffa94748eff6}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xffffffac04b40aa2, a2: 0xffffffa21fb103ca, a4: 0xffffffa65230a68e, a6: 0xffffffa94748eff6, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a conversion as a comparison's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc251e128946dc000, a2: 0xffffffb87b5dae49, a4: -91, a5: 0xc2510c2ee7df8000, a6: 0xffffffbbcf446082, s0: -91, s1: 0xc25624b35b65c000, s2: 0xffffffa76d329269, s4: -91, s5: 0xc252b2a246940000, s6: 0xffffffb53576e5b0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    cmp.eq a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    fcvtz.fd2sd s1, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    fcvtz.fd2sd s5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xffffffb87b5dae49, a3: 1, a4: 0xffffffbbcf446082, a7: 1, s0: 0xffffffa76d329269, s3: 1, s4: 0xffffffb53576e5b0, s7: 1, x3: 6}
- name: a conversion as a comparison's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2506c529ea24000, a2: -91, a3: 0xc2565da9b8c28000, a4: -91, a5: 0xc251fe8b46170000, a6: -91, a7: 0xc255415091568000, s0: 0xffffffbe4eb58577, s2: 0xffffffa689591cf6, s4: 0xffffffb805d2e7a4, s6: 0xffffffaafabdbaa6}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xffffffbe4eb58577, a2: 0xffffffa689591cf6, a4: 0xffffffb805d2e7a4, a6: 0xffffffaafabdbaa6, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a conversion as a multiplicand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc257c4d4974d8000, a2: 3, a4: -91, a5: 0xc256531daaf48000, a7: -91, s0: 0xc255bf361ec1c000, s2: -91, s3: 0xc256ce899a6d8000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    mul a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa0ecada2ca, a3: 0xfffffee2c608e85e, a4: 0xffffffa6b389542e, a6: 0xfffffef41a9bfc8a, a7: 0xffffffa9032784f9, s1: 0xfffffefb09768eeb, s2: 0xffffffa4c5d9964a, s4: 0xfffffeee518cc2de, x3: 6}
- name: a conversion as a multiplicand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2520c1c5b88c000, a2: -91, a3: 0xc250a2a909c28000, a4: -91, a5: 0xc25368bad41a4000, a6: -91, a7: 0xc2546d83003f8000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb7cf8e91dd, a2: 0xffffffbd755bd8f6, a4: 0xffffffb25d14af97, a6: 0xffffffae49f3ff02, s1: 0xffffff276eabb597, s2: 0xffffff3860138ae2, s3: 0xffffff17173e0ec5, s4: 0xffffff0adddbfd06, x3: 4}
- name: a conversion as a multiplier, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2521b3e07d68000, a2: 3, a4: -91, a5: 0xc252826b57424000, a7: -91, s0: 0xc2551c735acc0000, s2: -91, s3: 0xc251b053527e0000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    mul a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb79307e0a6, a3: 0xffffff26b917a1f2, a4: 0xffffffb5f652a2f7, a6: 0xffffff21e2f7e8e5, a7: 0xffffffab8e3294d0, s1: 0xffffff02aa97be70, s2: 0xffffffb93eb2b608, s4: 0xffffff2bbc182218, x3: 6}
- name: a conversion as a multiplier, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc256829527230000, a2: -91, a3: 0xc2529e0ad051c000, a4: -91, a5: 0xc250d50fc61f4000, a6: -91, a7: 0xc252012894684000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa5f5ab6374, a2: 0xffffffb587d4beb9, a4: 0xffffffbcabc0e783, a6: 0xffffffb7fb5dae5f, s1: 0xfffffef1e1022a5c, s2: 0xffffff20977e3c2b, s3: 0xffffff360342b689, s4: 0xffffff27f2190b1d, x3: 4}
- name: a conversion as an addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25633f5f20c8000, a2: 3, a4: -91, a5: 0xc254cf3695a0c000, a7: -91, s0: 0xc257a06e6d9cc000, s2: -91, s3: 0xc252b327053c0000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    madd a2, a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa7302837ce, a3: 0xffffffa7302837d7, a4: 0xffffffacc325a97d, a6: 0xffffffacc325a986, a7: 0xffffffa17e46498d, s1: 0xffffffa17e464996, s2: 0xffffffb53363eb10, s4: 0xffffffb53363eb19, x3: 6}
- name: a conversion as an addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2526afed7788000, a2: -91, a3: 0xc2562ed7f0cd0000, a4: -91, a5: 0xc251c0ee63314000, a6: -91, a7: 0xc2544576902c0000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb65404a21e, a2: 0xffffffa744a03ccc, a4: 0xffffffb8fc46733b, a6: 0xffffffaeea25bf50, s1: 0xffffffb65404a227, s2: 0xffffffa744a03cd5, s3: 0xffffffb8fc467344, s4: 0xffffffaeea25bf59, x3: 4}
- name: a conversion as a dividend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc256f38c55f64000, a2: 0xfff1, a4: -91, a5: 0xc251c1a7e9350000, a7: -91, s0: 0xc255b46c0f3b0000, s2: -91, s3: 0xc25320b8f0558000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    rem a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffa431cea827, a3: 0xffffffffffff4299, a4: 0xffffffb8f9605b2c, a6: 0xffffffffffffb965, a7: 0xffffffa92e4fc314, s1: 0xffffffffffff2d7a, s2: 0xffffffb37d1c3eaa, s4: 0xffffffffffff5019, x3: 6}
- name: a conversion as a dividend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc254a8009c7b0000, a2: -91, a3: 0xc251b513b62bc000, a4: -91, a5: 0xc251acfcd0e24000, a6: -91, a7: 0xc256228ff01bc000, s0: 0xfff1}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffffad5ffd8e14, a2: 0xffffffb92bb12751, a4: 0xffffffb94c0cbc77, a6: 0xffffffa775c03f91, s1: 0xffffffffffffe54e, s2: 0xffffffffffff7876, s3: 0xfffffffffffff30f, s4: 0xffffffffffffd801, x3: 4}
- name: a conversion as a divisor, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc250cda419b4c000, a2: 0x800000000000004d, a4: -91, a5: 0xc253aa30fe25c000, a7: -91, s0: 0xc25039f8bb580000, s2: -91, s3: 0xc250502fdf1e0000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    div a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffffbcc96f992d, a3: 0x1e78612, a4: 0xffffffb1573c0769, a6: 0x1a094ea, a7: 0xffffffbf181d12a0, s1: 0x1f8dacc, s2: 0xffffffbebf408388, s4: 0x1f62b49, x3: 6}
- name: a conversion as a divisor, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2527d9f5ecf4000, a2: -91, a3: 0xc255b576e6124000, a4: -91, a5: 0xc2538189ea584000, a6: -91, a7: 0xc256a0d10b530000, s0: 0x800000000000004d}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffffb6098284c3, a2: 0xffffffa92a2467b7, a4: 0xffffffb1f9d8569f, a6: 0xffffffa57cbbd2b4, s1: 0x1bb0880, s2: 0x1795b92, s3: 0x1a3f91d, s4: 0x16a06bc, x3: 4}
- name: a conversion as a load's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a3: 0xb08, a4: 0x4091000000000000, a6: 0xb08, a7: 0x4092000000000000, s1: 0xb08, s2: 0x4093000000000000, memory: {0x400: 0fdb, 0x440: 5da7, 0x480: cf7a, 0x4c0: bd22}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    ldi [a0, 0], ->a2
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0xdb0f, a3: 0x440, a5: 0xa75d, a6: 0x480, s0: 0x7acf, s1: 0x4c0, s3: 0x22bd, x3: 6}
- name: a conversion as a load's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, memory: {0x400: 1faf, 0x440: 2739, 0x480: d38c, 0x4c0: 83ce}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0xaf1f, s1: 0x3927, s2: 0x8cd3, s3: 0xce83, x3: 4}
- name: a conversion as a load's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x401c000000000000, a2: 0x400, a5: 0x4000000000000000, a6: 0x440, s1: 0x4008000000000000, s2: 0x480, s5: 0x4010000000000000, s6: 0x4c0, memory: {0x400: d1ad4563c59fb541, 0x440: a167033dfbc97321, 0x480: 4b7d2fabc5bd1fdf, 0x4c0: 37a19f1355957fcd}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    lbu [a2, a0], ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    fcvtz.fd2sd s1, ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    fcvtz.fd2sd s5, ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 7, a3: 65, a4: 2, a7: 3, s0: 3, s3: 0xab, s4: 4, s7: 85, x3: 6}
- name: a conversion as a load's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4014000000000000, a4: 0x4008000000000000, a6: 0x400, s0: 0x440, s2: 0x480, s4: 0x4c0, memory: {0x400: 21dfd1e91b8509e1, 0x440: e35367fdb98763a1, 0x480: 1791198bc917bb67, 0x4c0: dd4bbbb73f13075d}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a1, ->a2
    fcvtz.fd2sd a4, ->a3
    fcvtz.fd2sd a1, ->a5
    addi x3, 1, ->x3
    lbu [a6, a0], ->a7
    addi x3, 1, ->x3
    lbu [s0, a2], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    C.BSTOP
  expect: {a0: 5, a2: 5, a3: 3, a5: 5, a7: 0x85, s1: 0x87, s3: 0x8b, s5: 19, x3: 4}
- name: a conversion as a store's data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc254a755f31b0000, a2: 0x400, a3: -91, a4: 0xc253686b4e7c8000, a5: 0x440, a6: -91, a7: 0xc257289c73cc4000, s0: 0x480, s1: -91, s2: 0xc25334fba1af8000, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sdi a0, [a2, 0]
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xffffffad62a83394, a3: 0xffffffb25e52c60e, a6: 0xffffffa35d8e30cf, s1: 0xffffffb32c117942, x3: 6, memory: {0x400: 9433a862adffffff, 0x440: 0ec6525eb2ffffff, 0x480: cf308e5da3ffffff, 0x4c0: 4279112cb3ffffff}}
- name: a conversion as a store's data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2545e976ef5c000, a2: -91, a3: 0xc254f5d3e057c000, a4: -91, a5: 0xc2533eda458b4000, a6: -91, a7: 0xc250e341ef6d8000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xffffffae85a24429, a2: 0xffffffac28b07ea1, a4: 0xffffffb30496e9d3, a6: 0xffffffbc72f8424a, x3: 4, memory: {0x400: 2944a285aeffffff, 0x440: a17eb028acffffff, 0x480: d3e99604b3ffffff, 0x4c0: 4a42f872bcffffff}}
- name: a conversion as a pair's second data, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc257b78663c00000, a2: 3, a3: 0x400, a4: -91, a5: 0xc2528dc6be170000, a6: 0x440, a7: -91, s0: 0xc2575c1f1bbd4000, s1: 0x480, s2: -91, s3: 0xc250a4aa8b864000, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    hl.sdip a2, a0, [a3, 0]
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffffa121e67100, a4: 0xffffffb5c8e507a4, a7: 0xffffffa28f83910b, s2: 0xffffffbd6d55d1e7, x3: 6, memory: {0x400: 03, 0x409: 71e621a1ffffff, 0x440: 0300000000000000 a407e5c8b5ffffff, 0x480: 0300000000000000 0b91838fa2ffffff, 0x4c0: 0300000000000000 e7d1556dbdffffff}}
- name: a conversion as a pair's second data, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2505e342bd7c000, a2: -91, a3: 0xc25344257e33c000, a4: -91, a5: 0xc253a84961528000, a6: -91, a7: 0xc256ec40ee2f4000, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffffbe872f50a1, a2: 0xffffffb2ef6a0731, a4: 0xffffffb15eda7ab6, a6: 0xffffffa44efc4743, x3: 4, memory: {0x400: 0300000000000000 a1502f87beffffff, 0x440: 0300000000000000 31076aefb2ffffff, 0x480: 0300000000000000 b67ada5eb1ffffff, 0x4c0: 0300000000000000 4347fc4ea4ffffff}}
- name: a conversion as a store's base, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 3, a3: 0xb08, a4: 0x4091000000000000, a5: 0xb08, a6: 0x4092000000000000, a7: 0xb08, s0: 0x4093000000000000, memory: {0x400: df42, 0x440: 337f, 0x480: c354, 0x4c0: 8db0}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sdi a2, [a0, 1]
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    fcvtz.fd2sd a6, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a conversion as a store's base, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 3, memory: {0x400: 05a1, 0x440: f9b3, 0x480: 25ef, 0x4c0: 2d85}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sdi s0, [a0, 1]
    addi x3, 1, ->x3
    sdi s0, [a2, 1]
    addi x3, 1, ->x3
    sdi s0, [a4, 1]
    addi x3, 1, ->x3
    sdi s0, [a6, 1]
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a conversion as a store's index, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x4010000000000000, a2: 3, a3: 0x400, a5: 0x401c000000000000, a6: 0x440, s0: 0x4014000000000000, s1: 0x480, s3: 0x4000000000000000, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sb a2, [a3, a0]
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 4, a4: 7, a7: 5, s2: 2, x3: 6, memory: {0x404: 03, 0x447: 03, 0x485: 03, 0x4c2: 03}}
- name: a conversion as a store's index, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4010000000000000, a3: 0x4008000000000000, a5: 0x4000000000000000, a7: 0x401c000000000000, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sb s0, [s1, a0]
    addi x3, 1, ->x3
    sb s0, [s2, a2]
    addi x3, 1, ->x3
    sb s0, [s3, a4]
    addi x3, 1, ->x3
    sb s0, [s4, a6]
    C.BSTOP
  expect: {a0: 4, a2: 3, a4: 2, a6: 7, x3: 4, memory: {0x404: 03, 0x443: 03, 0x482: 03, 0x4c7: 03}}
- name: a conversion as an atomic's address, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 3, a4: 0xb08, a5: 0x4091000000000000, a7: 0xb08, s0: 0x4092000000000000, s2: 0xb08, s3: 0x4093000000000000, memory: {0x400: ed69, 0x440: 33c0, 0x480: 2fc9, 0x4c0: 73b2}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    ld.add [a0], a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x69ed, a4: 0x440, a6: 0xc033, a7: 0x480, s1: 0xc92f, s2: 0x4c0, s4: 0xb273, x3: 6, memory: {0x400: f0, 0x440: 36, 0x480: 32, 0x4c0: 76}}
- name: a conversion as an atomic's address, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 3, memory: {0x400: 6554, 0x440: 05f3, 0x480: c707, 0x4c0: 8109}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0x5465, s2: 0xf305, s3: 0x7c7, s4: 0x981, x3: 4, memory: {0x400: 68, 0x440: 08, 0x480: ca, 0x4c0: 84}}
- name: a conversion as an atomic's operand, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc257134cfb6a8000, a2: 0x400, a3: -91, a4: 0xc2539544977dc000, a5: 0x440, a6: -91, a7: 0xc2501959b9d88000, s0: 0x480, s1: -91, s2: 0xc254798a77f24000, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    sd.add [a2], a0
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xffffffa3b2cc1256, a3: 0xffffffb1aaeda209, a6: 0xffffffbf9a99189e, s1: 0xffffffae19d62037, x3: 6, memory: {0x400: 5612ccb2a3ffffff, 0x440: 09a2edaab1ffffff, 0x480: 9e18999abfffffff, 0x4c0: 3720d619aeffffff}}
- name: a conversion as an atomic's operand, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2553e8006d04000, a2: -91, a3: 0xc251760df6670000, a4: -91, a5: 0xc2539eeaac854000, a6: -91, a7: 0xc257a74fdb3dc000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xffffffab05ffe4bf, a2: 0xffffffba27c82664, a4: 0xffffffb184554deb, a6: 0xffffffa162c09309, x3: 4, memory: {0x400: bfe4ff05abffffff, 0x440: 6426c827baffffff, 0x480: eb4d5584b1ffffff, 0x4c0: 0993c062a1ffffff}}
- name: a conversion as a CAS's new value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2576de08ce90000, a2: 0x400, a3: -91, a4: 0xc2542765d5f6c000, a5: 0x440, a6: -91, a7: 0xc2572b703b150000, s0: 0x480, s1: -91, s2: 0xc255aba626f80000, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    casd [a2], zero, a0, ->zero
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xffffffa2487dcc5c, a3: 0xffffffaf6268a825, a6: 0xffffffa3523f13ac, s1: 0xffffffa951676420, x3: 6, memory: {0x400: 5ccc7d48a2ffffff, 0x440: 25a86862afffffff, 0x480: ac133f52a3ffffff, 0x4c0: 20646751a9ffffff}}
- name: a conversion as a CAS's new value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc251b3e9a8a38000, a2: -91, a3: 0xc256c7ea78fd4000, a4: -91, a5: 0xc254661d7dd70000, a6: -91, a7: 0xc250e39ccd150000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xffffffb930595d72, a2: 0xffffffa4e0561c0b, a4: 0xffffffae678a08a4, a6: 0xffffffbc718ccbac, x3: 4, memory: {0x400: 725d5930b9ffffff, 0x440: 0b1c56e0a4ffffff, 0x480: a4088a67aeffffff, 0x4c0: accb8c71bcffffff}}
- name: a conversion as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x41f6d5e32b600000, a2: 3, a4: -91, a5: 0x422bc27e13420000, a7: -91, s0: 0x42098007b6900000, s2: -91, s3: 0x4220811525480000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fadd.fd a0, a2, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0x16d5e32b6, a3: 0x16d5e32b9, a4: 0xde13f09a1, a6: 0xde13f09a4, a7: 0x33000f6d2, s1: 0x33000f6d5, s2: 0x8408a92a4, s4: 0x8408a92a7, x3: 6}
- name: a conversion as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x422b4474b4e60000, a2: -91, a3: 0x4221afbd7fe60000, a4: -91, a5: 0x4225184335dc0000, a6: -91, a7: 0x4226d3595dbe0000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xda23a5a73, a2: 0x8d7debff3, a4: 0xa8c219aee, a6: 0xb69acaedf, s1: 0xda23a5a76, s2: 0x8d7debff6, s3: 0xa8c219af1, s4: 0xb69acaee2, x3: 4}
- name: a conversion as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x41fa23509a700000, a2: 3, a4: -91, a5: 0x420a30fd6d180000, a7: -91, s0: 0x422fb27da7640000, s2: -91, s3: 0x41f393b5ec300000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fsub.fd a2, a0, ->a3
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0x1a23509a7, a3: 0x80000001a23509a4, a4: 0x3461fada3, a6: 0x80000003461fada0, a7: 0xfd93ed3b2, s1: 0x8000000fd93ed3af, s2: 0x1393b5ec3, s4: 0x80000001393b5ec0, x3: 6}
- name: a conversion as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x4211dc89506c0000, a2: -91, a3: 0x41ff5a3ac1d00000, a4: -91, a5: 0x421793a49b500000, a6: -91, a7: 0x421da699d5e80000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0x47722541b, a2: 0x1f5a3ac1d, a4: 0x5e4e926d4, a6: 0x769a6757a, s1: 0x8000000477225418, s2: 0x80000001f5a3ac1a, s3: 0x80000005e4e926d1, s4: 0x8000000769a67577, x3: 4}
- name: a conversion as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x41fabcfb58c00000, a3: -91, a4: 0x422d6c544f5e0000, a6: -91, a7: 0x4212bed305f80000, s1: -91, s2: 0x42249f5504cc0000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fmadd.fd zero, zero, a0, ->a2
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0x1abcfb58c, a2: 0x1abcfb58c, a3: 0xeb62a27af, a5: 0xeb62a27af, a6: 0x4afb4c17e, s0: 0x4afb4c17e, s1: 0xa4faa8266, s3: 0xa4faa8266, x3: 6}
- name: a conversion as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x422f712029b40000, a2: -91, a3: 0x422ed0ae6d340000, a4: -91, a5: 0x4220db9b8e040000, a6: -91, a7: 0x422e07ddc9020000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0xfb89014da, a2: 0xf6857369a, a4: 0x86dcdc702, a6: 0xf03eee481, s0: 0xfb89014da, s1: 0xf6857369a, s2: 0x86dcdc702, s3: 0xf03eee481, x3: 4}
- name: a conversion as a condition's left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2550762fb97c000, a2: 0xffffffabe27411a1, a3: -91, a4: 0xc2505e62360a8000, a5: 0xffffffbe867727d6, a6: -91, a7: 0xc254b2307ddac000, s0: 0xffffffad373e0895, s1: -91, s2: 0xc2560cdc5eb9c000, s3: 0xffffffa7cc8e8519}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTART COND, 128
    setc.eq a0, a2
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a3, a5
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq a6, s0
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.eq s1, s3
    C.BSTOP
  expect: {tpc: 0x438, a0: 0xffffffabe27411a1, a3: 0xffffffbe867727d6, a6: 0xffffffad373e0895, s1: 0xffffffa7cc8e8519, x3: 6}
- name: a conversion as a condition's left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc250ae5d4f1c0000, a2: -91, a3: 0xc25011e402830000, a4: -91, a5: 0xc256bab252d10000, a6: -91, a7: 0xc254f78b06118000, s0: 0xffffffbd468ac390, s1: 0xffffffbfb86ff5f4, s2: 0xffffffa51536b4bc, s3: 0xffffffac21d3e7ba}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a0, s0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, s1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a6, s3
    C.BSTOP
  expect: {tpc: 0x338, a0: 0xffffffbd468ac390, a2: 0xffffffbfb86ff5f4, a4: 0xffffffa51536b4bc, a6: 0xffffffac21d3e7ba, x3: 4}
- name: a conversion as a condition's right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2575ccfe0d38000, a2: 0xffffffa28cc07cb2, a3: -91, a4: 0xc252d38cb0438000, a5: 0xffffffb4b1cd3ef2, a6: -91, a7: 0xc25486efd89d8000, s0: 0xffffffade4409d8a, s1: -91, s2: 0xc251cfbfc7574000, s3: 0xffffffb8c100e2a3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTART COND, 128
    setc.eq a2, a0
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a5, a3
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq s0, a6
    C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.eq s3, s1
    C.BSTOP
  expect: {tpc: 0x530, a0: 0xffffffa28cc07cb2, a3: 0xffffffb4b1cd3ef2, a6: 0xffffffade4409d8a, s1: 0xffffffb8c100e2a3, x3: 6}
- name: a conversion as a condition's right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc25630975b140000, a2: -91, a3: 0xc251fe8080b9c000, a4: -91, a5: 0xc253ea2d081f4000, a6: -91, a7: 0xc25207eacbbe0000, s0: 0xffffffa73da293b0, s1: 0xffffffb805fdfd19, s2: 0xffffffb0574bdf83, s3: 0xffffffb7e054d108}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s0, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s1, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s2, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s3, a6
    C.BSTOP
  expect: {tpc: 0x430, a0: 0xffffffa73da293b0, a2: 0xffffffb805fdfd19, a4: 0xffffffb0574bdf83, a6: 0xffffffb7e054d108, x3: 4}
- name: a conversion as a bundle's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x4080800000000000, a3: 0x418, a4: 0x4089200000000000, a6: 0x52c, a7: 0x4090d00000000000, s1: 0x63c, s2: 0x4095000000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x548, a0: 0x210, a2: 0x212, a3: 0x324, a5: 0x326, a6: 0x434, s0: 0x436, s1: 0x540, s3: 0x542, x3: 6}
- name: a conversion as a bundle's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x4080600000000000, a3: 0x414, a4: 0x4089000000000000, a6: 0x528, a7: 0x4090b00000000000, s1: 0x634, s2: 0x4094d80000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53e, a0: 0x20c, a2: 0x20e, a3: 0x320, a5: 0x322, a6: 0x42c, s0: 0x42e, s1: 0x536, s3: 0x538, x3: 22}
- name: a conversion as a jump's target, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x4080300000000000, a3: 0x40a, a4: 0x4088b00000000000, a6: 0x51a, a7: 0x4090880000000000, s1: 0x626, s2: 0x4094a00000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    jr a0, 0
    addtpc 0, ->a2
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52e, a0: 0x206, a2: 0x206, a3: 0x316, a5: 0x316, a6: 0x422, s0: 0x422, s1: 0x528, s3: 0x528, x3: 6}
- name: a conversion as a jump's target, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0x302, a1: 0x4080500000000000, a3: 0x40e, a4: 0x4088800000000000, a6: 0x514, a7: 0x4090680000000000, s1: 0x61e, s2: 0x4094a80000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    fcvtz.fd2sd a4, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x530, a0: 0x20a, a2: 0x20a, a3: 0x310, a5: 0x310, a6: 0x41a, s0: 0x41a, s1: 0x52a, s3: 0x52a, x3: 22}
- name: a conversion as a system register's value, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc253a14aa85fc000, a3: -91, a4: 0xc256b581842ec000, a6: -91, a7: 0xc2573e647f930000, s1: -91, s2: 0xc257e0ed89704000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    C.BSTART.SYS FALL
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART.SYS FALL
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xffffffb17ad55e81, a2: 0xffffffb17ad55e81, a3: 0xffffffa529f9ef45, a5: 0xffffffa529f9ef45, a6: 0xffffffa3066e01b4, s0: 0xffffffa3066e01b4, s1: 0xffffffa07c49da3f, s3: 0xffffffa07c49da3f, x3: 6}
- name: a conversion as a system register's value, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc2526c8cd5c70000, a3: -91, a4: 0xc254fb87fd750000, a6: -91, a7: 0xc253d8113a020000, s1: -91, s2: 0xc25665652bd00000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART.SYS FALL
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART.SYS FALL
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xffffffb64dcca8e4, a2: 0xffffffb64dcca8e4, a3: 0xffffffac11e00a2c, a5: 0xffffffac11e00a2c, a6: 0xffffffb09fbb17f8, s0: 0xffffffb09fbb17f8, s1: 0xffffffa66a6b50c0, s3: 0xffffffa66a6b50c0, x3: 22}
- name: a conversion as a frame save, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0xc256952170700000, a2: -91, a3: 0xc255cbf972b00000, a4: -91, a5: 0xc253af0de0bc8000, a6: -91, a7: 0xc251c65fbf564000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fcvtz.fd2sd a3, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffffa5ab7a3e40, a2: 0xffffffa8d01a3540, a4: 0xffffffb143c87d0e, a6: 0xffffffb8e68102a7, x3: 6, memory: {0x3c0: a70281e6b8ffffff 0080bce00daf53c2 0e7dc843b1ffffff 0000b072f9cb55c2 40351ad0a8ffffff 00007070219556c2 403e7aaba5ffffff}}
- name: a conversion as a frame save, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 0xc25092cb99430000, a2: -91, a3: 0xc256b9f687178000, a4: -91, a5: 0xc251eb58c8140000, a6: -91, a7: 0xc2511af94ad6c000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffffbdb4d19af4, a2: 0xffffffa51825e3a2, a4: 0xffffffb8529cdfb0, a6: 0xffffffbb941ad4a5, x3: 4, memory: {0x3c0: a5d41a94bbffffff 000014c858eb51c2 b0df9c52b8ffffff 00801787f6b956c2 a2e32518a5ffffff 00004399cb9250c2 f49ad1b4bdffffff 01}}
- name: a conversion as a copy's destination, at 1 to 4
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4092000000000000, a6: 0x4c0, a7: 0xb08, s0: 0x4094000000000000, s1: 0x540, s2: 0xb08, s3: 0x4096000000000000, s4: 0x5c0, memory: {0x400: 33c6, 0x440: f53b95b153ed771f, 0x480: d97b, 0x4c0: a76783db9d25c5ef, 0x500: 1dd2, 0x540: cdc7935599a12589, 0x580: b525, 0x5c0: a1577bcded918113}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd s3, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: f53b95, 0x480: a76783, 0x500: cdc793, 0x580: a1577b}}
- name: a conversion as a copy's destination, at 5 to 8
  tags: [numeric-profile]
  given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 5159, 0x440: 8d09, 0x480: 258a, 0x4c0: 318a, 0x500: f5f7e321ff9d7fe3, 0x540: e9a361d537a7e181, 0x580: 0d333fd9392f0db9, 0x5c0: b7f94359239f7929}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s0, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a2, s2, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, s3, s1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, s4, s1]
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: f5f7e3, 0x440: e9a361, 0x480: 0d333f, 0x4c0: b7f943}}
- name: a conversion as a fill's value, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x4014000000000000, a2: 0x400, a3: 3, a5: 0x4018000000000000, a6: 0x440, s0: 0x480, s2: 0x4010000000000000, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s0, a7, a3]
    C.BSTART.FP FALL
    fcvtz.fd2sd s2, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s1, a3]
  expect: {a0: 5, a4: 6, a7: 6, s1: 4, x3: 6, memory: {0x400: 050505, 0x440: 060606, 0x480: 060606, 0x4c0: 040404}}
- name: a conversion as a fill's value, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4014000000000000, a3: 0x4000000000000000, a5: 0x4010000000000000, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a5, ->a6
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a2, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a4, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a6, s0]
  expect: {a0: 5, a2: 2, a4: 4, a6: 4, x3: 4, memory: {0x400: 050505, 0x440: 020202, 0x480: 040404, 0x4c0: 040404}}
- name: a conversion as a copy's length, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x401c000000000000, a2: 0x400, a3: 0x440, a5: 0x4000000000000000, a6: 0x480, a7: 0x4c0, s1: 0x4014000000000000, s2: 0x500, s3: 0x540, s5: 0x4010000000000000, s6: 0x580, s7: 0x5c0, memory: {0x440: 7b872fb5c7897b43, 0x4c0: d1ed8d19cb0925cb, 0x540: d1b923e73d1ff15d, 0x5c0: 654fc5932dbf21d5}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.FP FALL
    fcvtz.fd2sd s1, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.FP FALL
    fcvtz.fd2sd s5, ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 7, a4: 2, s0: 5, s4: 4, x3: 6, memory: {0x400: 7b872fb5c7897b, 0x480: d1ed, 0x500: d1b923e73d, 0x580: 654fc593}}
- name: a conversion as a copy's length, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4018000000000000, a3: 0x4014000000000000, a6: 0x401c000000000000, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 1fa765b92d730729, 0x4c0: 6be5c9d1c915e5bb, 0x540: cd13a371cf773747, 0x5c0: bd67b5eb6bb327ad}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a3, ->a4
    fcvtz.fd2sd a6, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a5]
  expect: {a0: 6, a2: 5, a4: 5, a5: 7, x3: 4, memory: {0x400: 1fa765b92d73, 0x480: 6be5c9d1c9, 0x500: cd13a371cf, 0x580: bd67b5eb6bb327}}
- name: a conversion as a dimension, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x4008000000000000, a2: 3, a4: 0x4000000000000000, a6: 0x4010000000000000, s0: 0x401c000000000000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a6, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd s0, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 2, a5: 4, a7: 7, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3 3, T#3: U8 shape=16x8 | 3*4, T#4: U8 valid=1x7 repeat | 3}}
- name: a conversion as a dimension, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4008000000000000, a3: 0x4018000000000000, a5: 0x4010000000000000, a7: 0x4014000000000000, s0: 3}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a2: 6, a4: 4, a6: 5, x3: 4, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 | 3*6, T#3: U8 shape=16x8 | 3*4, T#4: U8 | 3*5}}
- name: a conversion as a tile's scalar, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc250fd01cba0c000, a2: -91, a3: 0xc2534ba211b88000, a4: -91, a5: 0xc255e30737d98000, a6: -91, a7: 0xc25260b493acc000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a3, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a5, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffffbc0bf8d17d
    a2: 0xffffffb2d177b91e
    a4: 0xffffffa873e3209a
    a6: 0xffffffb67d2db14d
    x3: 6
    tiles:
      T#1: U32 | 0x0bf8d17d | 0x0bf8d17d
      T#2: U32 | 0xd177b91e | 0xd177b91e
      T#3: U32 | 0x73e3209a | 0x73e3209a
      T#4: U32 | 0x7d2db14d | 0x7d2db14d
- name: a conversion as a tile's scalar, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xc254802022944000, a2: -91, a3: 0xc25668637740c000, a4: -91, a5: 0xc2565799080f8000, a6: -91, a7: 0xc256e5d8b05b4000}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a3, ->a2
    fcvtz.fd2sd a5, ->a4
    fcvtz.fd2sd a7, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffffadff7f75af
    a2: 0xffffffa65e7222fd
    a4: 0xffffffa6a19bdfc2
    a6: 0xffffffa4689d3e93
    x3: 4
    tiles:
      T#1: U32 | 0xff7f75af | 0xff7f75af
      T#2: U32 | 0x5e7222fd | 0x5e7222fd
      T#3: U32 | 0xa19bdfc2 | 0xa19bdfc2
      T#4: U32 | 0x689d3e93 | 0x689d3e93
- name: a conversion as a tile's stride, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 0x401c000000000000, a2: 0x400, a4: 0x4000000000000000, a5: 0x440, a7: 0x4010000000000000, s0: 0x480, s2: 0x4c0, memory: {0x400: 41f937d16b1749bb, 0x440: 737fc507e18dd30f, 0x480: eb79ab25dd798189, 0x4c0: a1cb59fbe51bf353}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a7, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.FP FALL
    fcvtz.fd2sd a4, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 2, a6: 4, s1: 2, x3: 6, tiles: {T#1: U8 | 65 | 187, T#2: U8 | 115 | 197, T#3: U8 | 235 | 221, T#4: U8 | 161 | 89}}
- name: a conversion as a tile's stride, at 5 to 8
  tags: [numeric-profile]
  given: {a1: 0x4014000000000000, a4: 0x4000000000000000, a6: 0x4010000000000000, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 8b27276bffd9a19b, 0x440: b3ab098711e995ad, 0x480: 1f57d301ebbb63f9, 0x4c0: 8f156393cd5b3db3}}
  run: |
    C.BSTART.FP FALL
    fcvtz.fd2sd a1, ->a0
    fcvtz.fd2sd a1, ->a2
    fcvtz.fd2sd a4, ->a3
    fcvtz.fd2sd a6, ->a5
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a2: 5, a3: 2, a5: 4, x3: 4, tiles: {T#1: U8 | 139 | 217, T#2: U8 | 179 | 233, T#3: U8 | 31 | 211, T#4: U8 | 143 | 205}}
- name: a system register as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xafb412394c6579e0, a2: 3, a4: -91, a5: 0xac1c98bab6d38521, a7: -91, s0: 0xb7ae85452bf582c4, s2: -91, s3: 0xaab1cc8d1ea8031b}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    add a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xafb412394c6579e0, a3: 0xafb412394c6579e3, a4: 0xac1c98bab6d38521, a6: 0xac1c98bab6d38524, a7: 0xb7ae85452bf582c4, s1: 0xb7ae85452bf582c7, s2: 0xaab1cc8d1ea8031b, s4: 0xaab1cc8d1ea8031e, x3: 6}
- name: a system register as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xa9d0c5a357d945a3, a2: 3, a4: -91, a5: 0xa3b96e6bcdc0cbab, a7: -91, s0: 0xa1727393e1d934cb, s2: -91, s3: 0xaaab3b67ffe13a2d}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    add a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    add a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    add a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa9d0c5a357d945a3, a3: 0xa9d0c5a357d945a6, a4: 0xa3b96e6bcdc0cbab, a6: 0xa3b96e6bcdc0cbae, a7: 0xa1727393e1d934cb, s1: 0xa1727393e1d934ce, s2: 0xaaab3b67ffe13a2d, s4: 0xaaab3b67ffe13a30, x3: 22}
- name: a system register as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xab731cdec0d8bd81, a2: 3, a4: -91, a5: 0xa2aa030a12b1104b, a7: -91, s0: 0xb0f207ce90544380, s2: -91, s3: 0xb1e634aa3e65bada}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xab731cdec0d8bd81, a3: 0xab731cdec0d8bd84, a4: 0xa2aa030a12b1104b, a6: 0xa2aa030a12b1104e, a7: 0xb0f207ce90544380, s1: 0xb0f207ce90544383, s2: 0xb1e634aa3e65bada, s4: 0xb1e634aa3e65badd, x3: 79}
- name: a system register as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xae3b17ea0d2347b6, a2: 3, a4: -91, a5: 0xa24695928ef10470, a7: -91, s0: 0xa0340d0a568ca11c, s2: -91, s3: 0xa01f63ce9338310b}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sub a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xae3b17ea0d2347b6, a3: 0x51c4e815f2dcb84d, a4: 0xa24695928ef10470, a6: 0x5db96a6d710efb93, a7: 0xa0340d0a568ca11c, s1: 0x5fcbf2f5a9735ee7, s2: 0xa01f63ce9338310b, s4: 0x5fe09c316cc7cef8, x3: 6}
- name: a system register as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xa59329e9a4bdf8a5, a2: 3, a4: -91, a5: 0xb8f2c3093a2a49ac, a7: -91, s0: 0xb31a821418a7e846, s2: -91, s3: 0xb5e0270c39ffe514}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sub a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    sub a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    sub a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa59329e9a4bdf8a5, a3: 0x5a6cd6165b42075e, a4: 0xb8f2c3093a2a49ac, a6: 0x470d3cf6c5d5b657, a7: 0xb31a821418a7e846, s1: 0x4ce57debe75817bd, s2: 0xb5e0270c39ffe514, s4: 0x4a1fd8f3c6001aef, x3: 22}
- name: a system register as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xa243c949281a56d7, a2: 3, a4: -91, a5: 0xbaaf1a0970d63907, a7: -91, s0: 0xb4db3f84099a5b54, s2: -91, s3: 0xade110079b4d54c2}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sll a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa243c949281a56d7, a3: 0x121e4a4940d2b6b8, a4: 0xbaaf1a0970d63907, a6: 0xd578d04b86b1c838, a7: 0xb4db3f84099a5b54, s1: 0xa6d9fc204cd2daa0, s2: 0xade110079b4d54c2, s4: 0x6f08803cda6aa610, x3: 6}
- name: a system register as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xbb51008d9628475f, a2: 3, a4: -91, a5: 0xb8d130b87ad3803d, a7: -91, s0: 0xb4fa412b77af9cbd, s2: -91, s3: 0xaddc91535713aaaf}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sll a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    sll a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    sll a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbb51008d9628475f, a3: 0xda88046cb1423af8, a4: 0xb8d130b87ad3803d, a6: 0xc68985c3d69c01e8, a7: 0xb4fa412b77af9cbd, s1: 0xa7d2095bbd7ce5e8, s2: 0xaddc91535713aaaf, s4: 0x6ee48a9ab89d5578, x3: 22}
- name: a system register as a shift amount, at 1 to 4
  given: {a1: 2, a2: 3, a7: 5}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sll a2, a0, ->a3
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    sll a2, a6, ->s0
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    sll a2, s1, ->s2
    C.BSTOP
  expect: {a0: 2, a3: 12, a4: 2, a5: 12, a6: 5, s0: 96, s1: 2, s2: 12, x3: 6}
- name: a system register as a shift amount, at 5 to 8
  given: {a1: 3, a6: 4}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sll a1, a0, ->a2
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    sll a1, a3, ->a4
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*6
    sll a1, a5, ->a7
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*7
    sll a1, s0, ->s1
    C.BSTOP
  expect: {a0: 3, a2: 24, a3: 3, a4: 24, a5: 4, a7: 48, s0: 4, s1: 48, x3: 22}
- name: a system register as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xbd5097e28804499a, a3: -91, a4: 0xb82fcf75faf306dd, a6: -91, a7: 0xa10aa994ec96a856, s1: -91, s2: 0xb9432bf44d5234d9}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    bxu a0, 0, 63, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xbd5097e28804499a, a2: 0x3d5097e28804499a, a3: 0xb82fcf75faf306dd, a5: 0x382fcf75faf306dd, a6: 0xa10aa994ec96a856, s0: 0x210aa994ec96a856, s1: 0xb9432bf44d5234d9, s3: 0x39432bf44d5234d9, x3: 6}
- name: a system register as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xa565b265f4fc6c76, a3: -91, a4: 0xb8dc8c59c0855713, a6: -91, a7: 0xa779c6ad81d2046f, s1: -91, s2: 0xbad73faff19bdb2e}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    bxu a0, 0, 63, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    bxu a3, 0, 63, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    bxu a6, 0, 63, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xa565b265f4fc6c76, a2: 0x2565b265f4fc6c76, a3: 0xb8dc8c59c0855713, a5: 0x38dc8c59c0855713, a6: 0xa779c6ad81d2046f, s0: 0x2779c6ad81d2046f, s1: 0xbad73faff19bdb2e, s3: 0x3ad73faff19bdb2e, x3: 22}
- name: a system register as a predicate, at 1 to 4
  given: {a1: 2, a2: 3, a5: 5, s0: 4, s3: 7}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    csel a0, a2, zero, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 5, a6: 3, a7: 4, s1: 3, s2: 7, s4: 3, x3: 6}
- name: a system register as a predicate, at 5 to 8
  given: {a1: 2, a2: 3, a7: 4}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    csel a0, a2, zero, ->a3
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    csel a4, a2, zero, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    csel a6, a2, zero, ->s0
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    csel s1, a2, zero, ->s2
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 2, a5: 3, a6: 4, s0: 3, s1: 2, s2: 3, x3: 22}
- name: a system register as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    csel a0, a1, a2, ->a3
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    csel a4, a1, a2, ->a5
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a1, a2, ->a7
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*3
    csel s0, a1, a2, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a system register as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.SYS FALL
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    csel a0, a1, a2, ->a3
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    csel a4, a1, a2, ->a5
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    csel a6, a1, a2, ->a7
    ssrset zero, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*7
    csel s0, a1, a2, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 22}
- name: a system register as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xa3e7adf36a0e3d69, a2: 3, a4: -91, a5: 0xbf8780c54e90a44a, a7: -91, s0: 0xa0e6463e1b08ff6d, s2: -91, s3: 0xac6ae1ff49b08835}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    csel a2, a0, zero, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xa3e7adf36a0e3d69, a3: 0xa3e7adf36a0e3d69, a4: 0xbf8780c54e90a44a, a6: 0xbf8780c54e90a44a, a7: 0xa0e6463e1b08ff6d, s1: 0xa0e6463e1b08ff6d, s2: 0xac6ae1ff49b08835, s4: 0xac6ae1ff49b08835, x3: 6}
- name: a system register as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xaa97fc556d40e2ea, a2: 3, a4: -91, a5: 0xad0ab71716fb14d9, a7: -91, s0: 0xa28cbbd59e33e47c, s2: -91, s3: 0xafee176e3f4fca41}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    csel a2, a0, zero, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    csel a2, a4, zero, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    csel a2, a7, zero, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xaa97fc556d40e2ea, a3: 0xaa97fc556d40e2ea, a4: 0xad0ab71716fb14d9, a6: 0xad0ab71716fb14d9, a7: 0xa28cbbd59e33e47c, s1: 0xa28cbbd59e33e47c, s2: 0xafee176e3f4fca41, s4: 0xafee176e3f4fca41, x3: 22}
- name: a system register as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xb021e94dff198c32, a2: 3, a4: -91, a5: 0xaeb57995f032c5b6, a7: -91, s0: 0xb2555e8839b6fa12, s2: -91, s3: 0xbb212864732a8e6f}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    csel zero, a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb021e94dff198c32, a3: 0xb021e94dff198c32, a4: 0xaeb57995f032c5b6, a6: 0xaeb57995f032c5b6, a7: 0xb2555e8839b6fa12, s1: 0xb2555e8839b6fa12, s2: 0xbb212864732a8e6f, s4: 0xbb212864732a8e6f, x3: 6}
- name: a system register as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xada469dd09c7da53, a2: 3, a4: -91, a5: 0xb4f906d4073fd303, a7: -91, s0: 0xbfa601a97d7aa4c2, s2: -91, s3: 0xa1636c8044e3ee5e}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    csel zero, a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    csel zero, a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    csel zero, a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xada469dd09c7da53, a3: 0xada469dd09c7da53, a4: 0xb4f906d4073fd303, a6: 0xb4f906d4073fd303, a7: 0xbfa601a97d7aa4c2, s1: 0xbfa601a97d7aa4c2, s2: 0xa1636c8044e3ee5e, s4: 0xa1636c8044e3ee5e, x3: 22}
- name: a system register as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xb290c92e2a8d0411, a3: -91, a4: 0xba8e7ce658d9accb, a6: -91, a7: 0xbfa9dedd8fd44c55, s1: -91, s2: 0xa7f9cb834c011d51}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    cmp.eq a0, a1, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    cmp.eq a3, a4, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    cmp.eq a6, a7, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    cmp.eq s1, s2, ->s3
    C.BSTOP
  expect: {a0: 0xb290c92e2a8d0411, a2: 1, a3: 0xba8e7ce658d9accb, a5: 1, a6: 0xbfa9dedd8fd44c55, s0: 1, s1: 0xa7f9cb834c011d51, s3: 1, x3: 6}
- name: a system register as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xbec1c46e6b085f71, a3: -91, a4: 0xbf34a86d592201a2, a6: -91, a7: 0xbdceb0150f42e90b, s1: -91, s2: 0xa8e990f17439d775}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    cmp.eq a0, a1, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    cmp.eq a3, a4, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    cmp.eq a6, a7, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    cmp.eq s1, s2, ->s3
    C.BSTOP
  expect: {a0: 0xbec1c46e6b085f71, a2: 1, a3: 0xbf34a86d592201a2, a5: 1, a6: 0xbdceb0150f42e90b, s0: 1, s1: 0xa8e990f17439d775, s3: 1, x3: 22}
- name: a system register as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xaf8cf4a789dfb903, a3: -91, a4: 0xafeba89646e4875c, a6: -91, a7: 0xbed3cb0bc4e8609d, s1: -91, s2: 0xb4f994e4614e44ec}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    cmp.eq a1, a0, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    cmp.eq a4, a3, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    cmp.eq a7, a6, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    cmp.eq s2, s1, ->s3
    C.BSTOP
  expect: {a0: 0xaf8cf4a789dfb903, a2: 1, a3: 0xafeba89646e4875c, a5: 1, a6: 0xbed3cb0bc4e8609d, s0: 1, s1: 0xb4f994e4614e44ec, s3: 1, x3: 6}
- name: a system register as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xa7596f025e38f3d9, a3: -91, a4: 0xb6fa4a723645fd5c, a6: -91, a7: 0xba1eff44f7b8f97e, s1: -91, s2: 0xab6b555b0da89d97}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    cmp.eq a1, a0, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    cmp.eq a4, a3, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    cmp.eq a7, a6, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    cmp.eq s2, s1, ->s3
    C.BSTOP
  expect: {a0: 0xa7596f025e38f3d9, a2: 1, a3: 0xb6fa4a723645fd5c, a5: 1, a6: 0xba1eff44f7b8f97e, s0: 1, s1: 0xab6b555b0da89d97, s3: 1, x3: 22}
- name: a system register as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xb2939456d8605c3d, a2: 3, a4: -91, a5: 0xbb6032bc39696713, a7: -91, s0: 0xbea4b540723cc447, s2: -91, s3: 0xa7167d9ab94cad53}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    mul a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb2939456d8605c3d, a3: 0x17babd04892114b7, a4: 0xbb6032bc39696713, a6: 0x32209834ac3c3539, a7: 0xbea4b540723cc447, s1: 0x3bee1fc156b64cd5, s2: 0xa7167d9ab94cad53, s4: 0xf54378d02be607f9, x3: 6}
- name: a system register as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xbfd4daa2b5690217, a2: 3, a4: -91, a5: 0xac1f68b1177f3aed, a7: -91, s0: 0xad056747afecb421, s2: -91, s3: 0xa6d46d602bab0630}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    mul a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    mul a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    mul a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbfd4daa2b5690217, a3: 0x3f7e8fe8203b0645, a4: 0xac1f68b1177f3aed, a6: 0x45e3a13467db0c7, a7: 0xad056747afecb421, s1: 0x71035d70fc61c63, s2: 0xa6d46d602bab0630, s4: 0xf47d482083011290, x3: 22}
- name: a system register as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xb03d19e956085473, a2: 3, a4: -91, a5: 0xb1bc0aea4dc3c240, a7: -91, s0: 0xa6e9eae64afdd5f0, s2: -91, s3: 0xbe3dabd14f3794e9}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    mul a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb03d19e956085473, a3: 0x10b74dbc0218fd59, a4: 0xb1bc0aea4dc3c240, a6: 0x153420bee94b46c0, a7: 0xa6e9eae64afdd5f0, s1: 0xf4bdc0b2e0f981d0, s2: 0xbe3dabd14f3794e9, s4: 0x3ab90373eda6bebb, x3: 6}
- name: a system register as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xba90205571b93b3f, a2: 3, a4: -91, a5: 0xb44e238eb4a6a90e, a7: -91, s0: 0xa1e50242672399a9, s2: -91, s3: 0xa7665f483fa478c1}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    mul a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    mul a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    mul a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xba90205571b93b3f, a3: 0x2fb06100552bb1bd, a4: 0xb44e238eb4a6a90e, a6: 0x1cea6aac1df3fb2a, a7: 0xa1e50242672399a9, s1: 0xe5af06c7356accfb, s2: 0xa7665f483fa478c1, s4: 0xf6331dd8beed6a43, x3: 22}
- name: a system register as an addend, at 1 to 4
  given: {a0: -91, a1: 0xb951ea6347b6f35b, a2: 3, a4: -91, a5: 0xaf6012d50add0ff8, a7: -91, s0: 0xa91e87f3a2c4b34c, s2: -91, s3: 0xb6a7f8b4a02da1bb}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    madd a2, a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb951ea6347b6f35b, a3: 0xb951ea6347b6f364, a4: 0xaf6012d50add0ff8, a6: 0xaf6012d50add1001, a7: 0xa91e87f3a2c4b34c, s1: 0xa91e87f3a2c4b355, s2: 0xb6a7f8b4a02da1bb, s4: 0xb6a7f8b4a02da1c4, x3: 6}
- name: a system register as an addend, at 5 to 8
  given: {a0: -91, a1: 0xa1ba984f8da526d4, a2: 3, a4: -91, a5: 0xaca1efb237665ad5, a7: -91, s0: 0xaa39ee629f49c0f1, s2: -91, s3: 0xa761e353af152804}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    madd a2, a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    madd a2, a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    madd a2, a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa1ba984f8da526d4, a3: 0xa1ba984f8da526dd, a4: 0xaca1efb237665ad5, a6: 0xaca1efb237665ade, a7: 0xaa39ee629f49c0f1, s1: 0xaa39ee629f49c0fa, s2: 0xa761e353af152804, s4: 0xa761e353af15280d, x3: 22}
- name: a system register as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xa27200d4646b2f8e, a2: 0xfff1, a4: -91, a5: 0xa7d34a876eadfc7a, a7: -91, s0: 0xaaa0078b930f293a, s2: -91, s3: 0xb82408871c5dab42}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    rem a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa27200d4646b2f8e, a3: 0xffffffffffff213f, a4: 0xa7d34a876eadfc7a, a6: 0xffffffffffff4032, a7: 0xaaa0078b930f293a, s1: 0xffffffffffff9a9c, s2: 0xb82408871c5dab42, s4: 0xffffffffffff3f11, x3: 6}
- name: a system register as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xbd6975a07dea87e8, a2: 0xfff1, a4: -91, a5: 0xa3a5cadec7ace774, a7: -91, s0: 0xb235f7ed1de10fa4, s2: -91, s3: 0xba2cdc5daab1c49f}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    rem a0, a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    rem a4, a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    rem a7, a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbd6975a07dea87e8, a3: 0xffffffffffff38a3, a4: 0xa3a5cadec7ace774, a6: 0xffffffffffff17d3, a7: 0xb235f7ed1de10fa4, s1: 0xfffffffffffff0a1, s2: 0xba2cdc5daab1c49f, s4: 0xffffffffffffb2db, x3: 22}
- name: a system register as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xbd186bf9ed1d05ff, a2: 0x800000000000004d, a4: -91, a5: 0xab089575082e1dee, a7: -91, s0: 0xb4933242963cd197, s2: -91, s3: 0xb88c37277a6779fb}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    div a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbd186bf9ed1d05ff, a3: 1, a4: 0xab089575082e1dee, a6: 1, a7: 0xb4933242963cd197, s1: 1, s2: 0xb88c37277a6779fb, s4: 1, x3: 6}
- name: a system register as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xaa7b50e04cad3723, a2: 0x800000000000004d, a4: -91, a5: 0xbdc757511ac5f85d, a7: -91, s0: 0xa318151ee1353a8a, s2: -91, s3: 0xbed1e8db741b0182}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    div a2, a0, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    div a2, a4, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    div a2, a7, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xaa7b50e04cad3723, a3: 1, a4: 0xbdc757511ac5f85d, a6: 1, a7: 0xa318151ee1353a8a, s1: 1, s2: 0xbed1e8db741b0182, s4: 1, x3: 22}
- name: a system register as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x400, a3: 0xb08, a4: 0x440, a6: 0xb08, a7: 0x480, s1: 0xb08, s2: 0x4c0, memory: {0x400: a709, 0x440: ad0f, 0x480: 63f8, 0x4c0: ffbf}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    ldi [a0, 0], ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x9a7, a3: 0x440, a5: 0xfad, a6: 0x480, s0: 0xf863, s1: 0x4c0, s3: 0xbfff, x3: 6}
- name: a system register as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x400, a3: 0xb08, a4: 0x440, a6: 0xb08, a7: 0x480, s1: 0xb08, s2: 0x4c0, memory: {0x400: eba8, 0x440: c712, 0x480: 03ce, 0x4c0: d1d4}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    ldi [a0, 0], ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    ldi [a3, 0], ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    ldi [a6, 0], ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0xa8eb, a3: 0x440, a5: 0x12c7, a6: 0x480, s0: 0xce03, s1: 0x4c0, s3: 0xd4d1, x3: 22}
- name: a system register as a load's index, at 1 to 4
  given: {a1: 6, a2: 0x400, a5: 4, a6: 0x440, s1: 7, s2: 0x480, s5: 2, s6: 0x4c0, memory: {0x400: 8f15ed073f453d5b, 0x440: 31256db707bb71b1, 0x480: 73277b7d89433d73, 0x4c0: e9bdbf1d9d1f23c1}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    lbu [a2, a0], ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    ssrset s1, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    ssrset s5, THREAD_PTR
    ssrget THREAD_PTR, ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 6, a3: 61, a4: 4, a7: 7, s0: 7, s3: 115, s4: 2, s7: 0xbf, x3: 6}
- name: a system register as a load's index, at 5 to 8
  given: {a1: 6, a2: 0x400, a5: 5, a6: 0x440, s1: 7, s2: 0x480, s5: 0x4c0, memory: {0x400: 5387bd1b433b5f95, 0x440: 5139a99bc9811d8d, 0x480: ab97a3918db1e57f, 0x4c0: 97bd77d3cbb13567}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    lbu [a2, a0], ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    lbu [a6, a4], ->a7
    ssrset s1, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*6
    lbu [s2, s0], ->s3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->s4
    (addi x3, 1, ->x3)*7
    lbu [s5, s4], ->s6
    C.BSTOP
  expect: {a0: 6, a3: 95, a4: 5, a7: 0x81, s0: 7, s3: 127, s4: 5, s6: 0xb1, x3: 22}
- name: a system register as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xaa33efb237b23de3, a2: 0x400, a3: -91, a4: 0xa22e390cfe94582b, a5: 0x440, a6: -91, a7: 0xbaf323ce9bec1301, s0: 0x480, s1: -91, s2: 0xac4ea01424b7982b, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sdi a0, [a2, 0]
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xaa33efb237b23de3, a3: 0xa22e390cfe94582b, a6: 0xbaf323ce9bec1301, s1: 0xac4ea01424b7982b, x3: 6, memory: {0x400: e33db237b2ef33aa, 0x440: 2b5894fe0c392ea2, 0x480: 0113ec9bce23f3ba, 0x4c0: 2b98b72414a04eac}}
- name: a system register as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xb9b25d2969f5112b, a2: 0x400, a3: -91, a4: 0xa4b24d8dae8938a2, a5: 0x440, a6: -91, a7: 0xb39d9fc8f3c17a0f, s0: 0x480, s1: -91, s2: 0xa2ff9152782f1ef9, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sdi a0, [a2, 0]
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    sdi a3, [a5, 0]
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    sdi a6, [s0, 0]
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xb9b25d2969f5112b, a3: 0xa4b24d8dae8938a2, a6: 0xb39d9fc8f3c17a0f, s1: 0xa2ff9152782f1ef9, x3: 22, memory: {0x400: 2b11f569295db2b9, 0x440: a23889ae8d4db2a4, 0x480: 0f7ac1f3c89f9db3, 0x4c0: f91e2f785291ffa2}}
- name: a system register as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xb96bfc80a53d978b, a2: 3, a3: 0x400, a4: -91, a5: 0xbe1e79fc99050e7d, a6: 0x440, a7: -91, s0: 0xad12558364882bee, s1: 0x480, s2: -91, s3: 0xa3e3d7fb37522193, s4: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    hl.sdip a2, a0, [a3, 0]
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb96bfc80a53d978b, a4: 0xbe1e79fc99050e7d, a7: 0xad12558364882bee, s2: 0xa3e3d7fb37522193, x3: 6, memory: {0x400: 0300000000000000 8b973da580fc6bb9, 0x440: 0300000000000000 7d0e0599fc791ebe, 0x480: 0300000000000000 ee2b8864835512ad, 0x4c0: 0300000000000000 93215237fbd7e3a3}}
- name: a system register as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xbd42136a4789894a, a2: 3, a3: 0x400, a4: -91, a5: 0xaf4e09ed76a9b99b, a6: 0x440, a7: -91, s0: 0xbea1943523e88923, s1: 0x480, s2: -91, s3: 0xb86f68cda00e7c3f, s4: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    hl.sdip a2, a0, [a3, 0]
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    hl.sdip a2, a4, [a6, 0]
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    hl.sdip a2, a7, [s1, 0]
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xbd42136a4789894a, a4: 0xaf4e09ed76a9b99b, a7: 0xbea1943523e88923, s2: 0xb86f68cda00e7c3f, x3: 22, memory: {0x400: 0300000000000000 4a8989476a1342bd, 0x440: 0300000000000000 9bb9a976ed094eaf, 0x480: 0300000000000000 2389e8233594a1be, 0x4c0: 0300000000000000 3f7c0ea0cd686fb8}}
- name: a system register as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x400, a2: 3, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 13c4, 0x440: 878c, 0x480: a1ab, 0x4c0: 0b61}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sdi a2, [a0, 1]
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a system register as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x400, a2: 3, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 398c, 0x440: 4d8d, 0x480: 417f, 0x4c0: 1b73}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sdi a2, [a0, 1]
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    sdi a2, [a3, 1]
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*6
    sdi a2, [a5, 1]
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*7
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 22, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a system register as a store's index, at 1 to 4
  given: {a1: 2, a2: 3, a3: 0x400, a5: 0x440, a7: 4, s0: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sb a2, [a3, a0]
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    sb a2, [a5, a4]
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    sb a2, [s0, a6]
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    sb a2, [s2, s1]
    C.BSTOP
  expect: {a0: 2, a4: 2, a6: 4, s1: 2, x3: 6, memory: {0x402: 03, 0x442: 03, 0x484: 03, 0x4c2: 03}}
- name: a system register as a store's index, at 5 to 8
  given: {a1: 4, a2: 3, a3: 0x400, a5: 6, a6: 0x440, s0: 7, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sb a2, [a3, a0]
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    sb a2, [a6, a4]
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    sb a2, [s1, a7]
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    sb a2, [s3, s2]
    C.BSTOP
  expect: {a0: 4, a4: 6, a7: 7, s2: 6, x3: 22, memory: {0x404: 03, 0x446: 03, 0x487: 03, 0x4c6: 03}}
- name: a system register as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x400, a2: 3, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 913f, 0x440: 551d, 0x480: 4b9e, 0x4c0: 798f}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    ld.add [a0], a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x3f91, a4: 0x440, a6: 0x1d55, a7: 0x480, s1: 0x9e4b, s2: 0x4c0, s4: 0x8f79, x3: 6, memory: {0x400: 94, 0x440: 58, 0x480: 4e, 0x4c0: 7c}}
- name: a system register as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x400, a2: 3, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: bdbb, 0x440: 8bc6, 0x480: d99b, 0x4c0: c31e}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    ld.add [a0], a2, ->a3
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    ld.add [a4], a2, ->a6
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    ld.add [a7], a2, ->s1
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xbbbd, a4: 0x440, a6: 0xc68b, a7: 0x480, s1: 0x9bd9, s2: 0x4c0, s4: 0x1ec3, x3: 22, memory: {0x400: c0, 0x440: 8e, 0x480: dc, 0x4c0: c6}}
- name: a system register as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xaffe3409d5be5906, a2: 0x400, a3: -91, a4: 0xb8359a53d2dcd71b, a5: 0x440, a6: -91, a7: 0xaec63494a984d1ce, s0: 0x480, s1: -91, s2: 0xad91e53477e3a6a0, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    sd.add [a2], a0
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xaffe3409d5be5906, a3: 0xb8359a53d2dcd71b, a6: 0xaec63494a984d1ce, s1: 0xad91e53477e3a6a0, x3: 6, memory: {0x400: 0659bed50934feaf, 0x440: 1bd7dcd2539a35b8, 0x480: ced184a99434c6ae, 0x4c0: a0a6e37734e591ad}}
- name: a system register as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xbac3eb5d472b2090, a2: 0x400, a3: -91, a4: 0xa83897f2e51127d2, a5: 0x440, a6: -91, a7: 0xbc89014569d6593d, s0: 0x480, s1: -91, s2: 0xb4c29b580ae3d7d9, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    sd.add [a2], a0
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    sd.add [a5], a3
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    sd.add [s0], a6
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xbac3eb5d472b2090, a3: 0xa83897f2e51127d2, a6: 0xbc89014569d6593d, s1: 0xb4c29b580ae3d7d9, x3: 22, memory: {0x400: 90202b475debc3ba, 0x440: d22711e5f29738a8, 0x480: 3d59d669450189bc, 0x4c0: d9d7e30a589bc2b4}}
- name: a system register as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xb11253b046ee172e, a2: 0x400, a3: -91, a4: 0xbda7d18a92f98786, a5: 0x440, a6: -91, a7: 0xb50b9d4d5a6008bd, s0: 0x480, s1: -91, s2: 0xbee33d68fbb7ea7f, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    casd [a2], zero, a0, ->zero
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xb11253b046ee172e, a3: 0xbda7d18a92f98786, a6: 0xb50b9d4d5a6008bd, s1: 0xbee33d68fbb7ea7f, x3: 6, memory: {0x400: 2e17ee46b05312b1, 0x440: 8687f9928ad1a7bd, 0x480: bd08605a4d9d0bb5, 0x4c0: 7feab7fb683de3be}}
- name: a system register as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xa790ad94e73ea6ac, a2: 0x400, a3: -91, a4: 0xbe05fbf4fd135be0, a5: 0x440, a6: -91, a7: 0xa09d782b3f99e015, s0: 0x480, s1: -91, s2: 0xae839e573bb8aa26, s3: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    casd [a2], zero, a0, ->zero
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    casd [a5], zero, a3, ->zero
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    casd [s0], zero, a6, ->zero
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xa790ad94e73ea6ac, a3: 0xbe05fbf4fd135be0, a6: 0xa09d782b3f99e015, s1: 0xae839e573bb8aa26, x3: 22, memory: {0x400: aca63ee794ad90a7, 0x440: e05b13fdf4fb05be, 0x480: 15e0993f2b789da0, 0x4c0: 26aab83b579e83ae}}
- name: a system register as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa17144a9ab07698d, a2: 3, a4: -91, a5: 0xb5e9129b9f9c1166, a7: -91, s0: 0xa5eaa012eb47be72, s2: -91, s3: 0xb667d0071b26f12b}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART.FP FALL
    fadd.fd a0, a2, ->a3
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fadd.fd a4, a2, ->a6
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fadd.fd a7, a2, ->s1
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa17144a9ab07698d, a3: 0xa17144a9ab07698d, a4: 0xb5e9129b9f9c1166, a6: 0xb5e9129b9f9c1166, a7: 0xa5eaa012eb47be72, s1: 0xa5eaa012eb47be72, s2: 0xb667d0071b26f12b, s4: 0xb667d0071b26f12b, x3: 6, flags: inexact}
- name: a system register as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa913c2bfd05a7b3b, a2: 3, a4: -91, a5: 0xaef93d5025208a25, a7: -91, s0: 0xaff0a665b4ca9c8b, s2: -91, s3: 0xb9dd8a72ba846d3e}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.FP FALL
    fadd.fd a0, a2, ->a3
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTART.FP FALL
    fadd.fd a4, a2, ->a6
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    C.BSTART.FP FALL
    fadd.fd a7, a2, ->s1
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    C.BSTART.FP FALL
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa913c2bfd05a7b3b, a3: 0xa913c2bfd05a7b3b, a4: 0xaef93d5025208a25, a6: 0xaef93d5025208a25, a7: 0xaff0a665b4ca9c8b, s1: 0xaff0a665b4ca9c8b, s2: 0xb9dd8a72ba846d3e, s4: 0xb9dd8a72ba846d3e, x3: 22, flags: inexact}
- name: a system register as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbc2d6c527ed6207b, a2: 3, a4: -91, a5: 0xa75406b408875dcf, a7: -91, s0: 0xa56c803e8a6d952d, s2: -91, s3: 0xabb61f9dc09aedca}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART.FP FALL
    fsub.fd a2, a0, ->a3
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fsub.fd a2, a4, ->a6
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fsub.fd a2, a7, ->s1
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbc2d6c527ed6207b, a3: 0x3c2d6c527ed6207b, a4: 0xa75406b408875dcf, a6: 0x275406b408875dcf, a7: 0xa56c803e8a6d952d, s1: 0x256c803e8a6d952d, s2: 0xabb61f9dc09aedca, s4: 0x2bb61f9dc09aedca, x3: 6, flags: inexact}
- name: a system register as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbeff10afd17588fc, a2: 3, a4: -91, a5: 0xa9e2dae7b6dee477, a7: -91, s0: 0xb2ae4ce22517e164, s2: -91, s3: 0xbae0c7e3ba76c03c}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.FP FALL
    fsub.fd a2, a0, ->a3
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTART.FP FALL
    fsub.fd a2, a4, ->a6
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    C.BSTART.FP FALL
    fsub.fd a2, a7, ->s1
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    C.BSTART.FP FALL
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbeff10afd17588fc, a3: 0x3eff10afd17588fc, a4: 0xa9e2dae7b6dee477, a6: 0x29e2dae7b6dee477, a7: 0xb2ae4ce22517e164, s1: 0x32ae4ce22517e164, s2: 0xbae0c7e3ba76c03c, s4: 0x3ae0c7e3ba76c03c, x3: 22, flags: inexact}
- name: a system register as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaf3531e5bb3b43cd, a3: -91, a4: 0xba321500252ca032, a6: -91, a7: 0xab113d5cecf46da6, s1: -91, s2: 0xa07e2bee1ee9789b}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a0, ->a2
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a3, ->a5
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a6, ->s0
    C.BSTART.SYS FALL
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xaf3531e5bb3b43cd, a2: 0xaf3531e5bb3b43cd, a3: 0xba321500252ca032, a5: 0xba321500252ca032, a6: 0xab113d5cecf46da6, s0: 0xab113d5cecf46da6, s1: 0xa07e2bee1ee9789b, s3: 0xa07e2bee1ee9789b, x3: 6}
- name: a system register as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xad0f05e67febc1e0, a3: -91, a4: 0xbfee42f13ba8893f, a6: -91, a7: 0xbb036fe1a46efea8, s1: -91, s2: 0xb5705788ee14a16b}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a0, ->a2
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a3, ->a5
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a6, ->s0
    C.BSTART.SYS FALL
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART.FP FALL
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xad0f05e67febc1e0, a2: 0xad0f05e67febc1e0, a3: 0xbfee42f13ba8893f, a5: 0xbfee42f13ba8893f, a6: 0xbb036fe1a46efea8, s0: 0xbb036fe1a46efea8, s1: 0xb5705788ee14a16b, s3: 0xb5705788ee14a16b, x3: 22}
- name: a system register as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xbd589c2926eeee83, a2: -91, a3: 0xa1a3df7cc2c1beac, a4: -91, a5: 0xb0144644939ef3ea, a6: -91, a7: 0xa7827fdda85e2414}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART COND, 128
    setc.ne a0, a1
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, a3
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq a4, a5
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.eq a6, a7
    C.BSTOP
  expect: {tpc: 0x448, a0: 0xbd589c2926eeee83, a2: 0xa1a3df7cc2c1beac, a4: 0xb0144644939ef3ea, a6: 0xa7827fdda85e2414, x3: 6}
- name: a system register as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xa2d88d6fa523da7b, a2: -91, a3: 0xb0b06a8217a4c948, a4: -91, a5: 0xa82d1dd858b07660, a6: -91, a7: 0xaaa5b15c02dc69c5}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART COND, 128
    setc.ne a0, a1
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    (addi x3, 1, ->x3)*5
    C.BSTART COND, 128
    setc.ne a2, a3
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*6
    C.BSTART COND, 128
    setc.ne a4, a5
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*7
    C.BSTART COND, 128
    setc.ne a6, a7
    C.BSTOP
  expect: {a0: 0xa2d88d6fa523da7b, a2: 0xb0b06a8217a4c948, a4: 0xa82d1dd858b07660, a6: 0xaaa5b15c02dc69c5, x3: 22}
- name: a system register as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xba26307e951eadec, a2: -91, a3: 0xbb30a086c9ca57c4, a4: -91, a5: 0xa1dfdf4d990eadc5, a6: -91, a7: 0xbc2158178a61645e}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART COND, 128
    setc.eq a1, a0
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a2
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.ne a5, a4
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.ne a7, a6
    C.BSTOP
  expect: {tpc: 0x350, a0: 0xba26307e951eadec, a2: 0xbb30a086c9ca57c4, a4: 0xa1dfdf4d990eadc5, a6: 0xbc2158178a61645e, x3: 6}
- name: a system register as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xac14f5be8f24887e, a2: -91, a3: 0xa8def9de879e7e23, a4: -91, a5: 0xbf12e41d9ea04d22, a6: -91, a7: 0xb4ceb32e6e8d72a4}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART COND, 128
    setc.eq a1, a0
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    (addi x3, 1, ->x3)*5
    C.BSTART COND, 128
    setc.ne a3, a2
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*6
    C.BSTART COND, 128
    setc.eq a5, a4
    C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*7
    C.BSTART COND, 128
    setc.eq a7, a6
    C.BSTOP
  expect: {tpc: 0x488, a0: 0xac14f5be8f24887e, a2: 0xa8def9de879e7e23, a4: 0xbf12e41d9ea04d22, a6: 0xb4ceb32e6e8d72a4, x3: 22}
- name: a system register as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x20c, a3: 0x414, a4: 0x318, a6: 0x520, a7: 0x42a, s1: 0x632, s2: 0x53c}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.SYS FALL
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x544, a0: 0x20c, a2: 0x20e, a3: 0x318, a5: 0x31a, a6: 0x42a, s0: 0x42c, s1: 0x53c, s3: 0x53e, x3: 6}
- name: a system register as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x20a, a3: 0x412, a4: 0x31a, a6: 0x522, a7: 0x42c, s1: 0x634, s2: 0x540}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    C.BSTART DIRECT, 128
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART.SYS FALL
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTART DIRECT, 128
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x548, a0: 0x20a, a2: 0x20c, a3: 0x31a, a5: 0x31c, a6: 0x42c, s0: 0x42e, s1: 0x540, s3: 0x542, x3: 22}
- name: a system register as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x204, a3: 0x408, a4: 0x30a, a6: 0x50e, a7: 0x41c, s1: 0x620, s2: 0x522}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    jr a0, 0
    addtpc 0, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x528, a0: 0x204, a2: 0x204, a3: 0x30a, a5: 0x30a, a6: 0x41c, s0: 0x41c, s1: 0x522, s3: 0x522, x3: 6}
- name: a system register as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x210, a3: 0x414, a4: 0x316, a6: 0x51a, a7: 0x41e, s1: 0x622, s2: 0x526}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52c, a0: 0x210, a2: 0x210, a3: 0x316, a5: 0x316, a6: 0x41e, s0: 0x41e, s1: 0x526, s3: 0x526, x3: 22}
- name: a system register as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xabd3a71dc6629901, a3: -91, a4: 0xb4a54594b5344127, a6: -91, a7: 0xa329609a4ab9b78f, s1: -91, s2: 0xa999693fc9b2c47e}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xabd3a71dc6629901, a2: 0xabd3a71dc6629901, a3: 0xb4a54594b5344127, a5: 0xb4a54594b5344127, a6: 0xa329609a4ab9b78f, s0: 0xa329609a4ab9b78f, s1: 0xa999693fc9b2c47e, s3: 0xa999693fc9b2c47e, x3: 6}
- name: a system register as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xa2136b4085412bd7, a3: -91, a4: 0xb94724d641b2bea7, a6: -91, a7: 0xb78eb411091177b5, s1: -91, s2: 0xad6cf1463f176997}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    ssrset s2, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xa2136b4085412bd7, a2: 0xa2136b4085412bd7, a3: 0xb94724d641b2bea7, a5: 0xb94724d641b2bea7, a6: 0xb78eb411091177b5, s0: 0xb78eb411091177b5, s1: 0xad6cf1463f176997, s3: 0xad6cf1463f176997, x3: 22}
- name: a system register as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb86bd63d76d720e6, a2: -91, a3: 0xab40e4d2cbbb914e, a4: -91, a5: 0xae4b7ac59769d235, a6: -91, a7: 0xb293edaa8ad607e4}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb86bd63d76d720e6, a2: 0xab40e4d2cbbb914e, a4: 0xae4b7ac59769d235, a6: 0xb293edaa8ad607e4, x3: 6, memory: {0x3c0: e407d68aaaed93b2 35d26997c57a4bae 35d26997c57a4bae 4e91bbcbd2e440ab 4e91bbcbd2e440ab e620d7763dd66bb8 e620d7763dd66bb8}}
- name: a system register as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xb2c54b632ae7bbc3, a2: -91, a3: 0xa1ddc803ba755f56, a4: -91, a5: 0xa835ae48fe98ad17, a6: -91, a7: 0xa23bf1a35c66d3c3}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    (addi x3, 1, ->x3)*5
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*6
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*7
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb2c54b632ae7bbc3, a2: 0xa1ddc803ba755f56, a4: 0xa835ae48fe98ad17, a6: 0xa23bf1a35c66d3c3, x3: 22, memory: {0x3c0: c3d3665ca3f13ba2 17ad98fe48ae35a8 17ad98fe48ae35a8 565f75ba03c8dda1 565f75ba03c8dda1 c3bbe72a634bc5b2 c3bbe72a634bc5b2 04}}
- name: a system register as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x400, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: 77ed, 0x440: c9c5f7a14dfb0b99, 0x480: bb59, 0x4c0: f5254d290547334d, 0x500: 8542, 0x540: 67958f9be7d5a389, 0x580: c7a1, 0x5c0: 8de13d49c5c5ad77}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: c9c5f7, 0x480: f5254d, 0x500: 67958f, 0x580: 8de13d}}
- name: a system register as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x400, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: b9e4, 0x440: 45d5f35d2b610d9b, 0x480: 7399, 0x4c0: b5a5ef2b0f4f8b2f, 0x500: d7a9, 0x540: 09fd59bdef17f777, 0x580: 1f1d, 0x5c0: df770fd3c3d1f525}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.SYS FALL
    ssrset s0, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*6
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.SYS FALL
    ssrset s3, THREAD_PTR
    ssrget THREAD_PTR, ->s2
    (addi x3, 1, ->x3)*7
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 22, memory: {0x400: 45d5f3, 0x480: b5a5ef, 0x500: 09fd59, 0x580: df770f}}
- name: a system register as a fill's value, at 1 to 4
  given: {a1: 6, a2: 0x400, a3: 3, a5: 0x440, a7: 5, s0: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a5, a4, a3]
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s0, a6, a3]
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s2, s1, a3]
  expect: {a0: 6, a4: 6, a6: 5, s1: 3, x3: 6, memory: {0x400: 060606, 0x440: 060606, 0x480: 050505, 0x4c0: 030303}}
- name: a system register as a fill's value, at 5 to 8
  given: {a1: 7, a2: 0x400, a3: 3, a5: 0x440, a7: 5, s0: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTOP
    MSET [a5, a4, a3]
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*6
    C.BSTOP
    MSET [s0, a6, a3]
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*7
    C.BSTOP
    MSET [s2, s1, a3]
  expect: {a0: 7, a4: 3, a6: 5, s1: 3, x3: 22, memory: {0x400: 070707, 0x440: 030303, 0x480: 050505, 0x4c0: 030303}}
- name: a system register as a copy's length, at 1 to 4
  given: {a1: 6, a2: 0x400, a3: 0x440, a5: 3, a6: 0x480, a7: 0x4c0, s1: 2, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: a32507edd7e3395f, 0x4c0: 01a35b6d3d5b5ba7, 0x540: b507619ff3b74351, 0x5c0: 853d2937f795fdd7}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.SYS FALL
    ssrset s1, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s5, s6, s4]
  expect: {a0: 6, a4: 3, s0: 2, s4: 3, x3: 6, memory: {0x400: a32507edd7e3, 0x480: 01a35b, 0x500: b507, 0x580: 853d29}}
- name: a system register as a copy's length, at 5 to 8
  given: {a1: 2, a2: 0x400, a3: 0x440, a5: 3, a6: 0x480, a7: 0x4c0, s1: 0x500, s2: 0x540, s4: 6, s5: 0x580, s6: 0x5c0, memory: {0x440: afe971ad91f7292b, 0x4c0: 8d37b10f39b14137, 0x540: 473717316b7f15cb, 0x5c0: 2df1bf2d0d6f4d29}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*5
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*6
    C.BSTOP
    MCOPY [s1, s2, s0]
    C.BSTART.SYS FALL
    ssrset s4, THREAD_PTR
    ssrget THREAD_PTR, ->s3
    (addi x3, 1, ->x3)*7
    C.BSTOP
    MCOPY [s5, s6, s3]
  expect: {a0: 2, a4: 3, s0: 3, s3: 6, x3: 22, memory: {0x400: afe9, 0x480: 8d37b1, 0x500: 473717, 0x580: 2df1bf2d0d6f}}
- name: a system register as a dimension, at 1 to 4
  given: {a1: 4, a2: 3, a4: 5, a6: 6}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 5, a5: 6, a7: 6, x3: 6, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 | 3*5, T#3: U8 | 3*6, T#4: U8 | 3*6}}
- name: a system register as a dimension, at 5 to 8
  given: {a1: 2, a2: 3, a4: 4, a7: 6}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*6
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*7
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a3: 4, a5: 2, a6: 6, x3: 22, tiles: {T#1: U8 shape=16x8 | 3 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3 3, T#4: U8 | 3*6}}
- name: a system register as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xb86cb6a998eab484, a2: -91, a3: 0xa9e25398e6c61e2c, a4: -91, a5: 0xa91d89061398e3dd, a6: -91, a7: 0xb671a51082454f8c}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb86cb6a998eab484
    a2: 0xa9e25398e6c61e2c
    a4: 0xa91d89061398e3dd
    a6: 0xb671a51082454f8c
    x3: 6
    tiles:
      T#1: U32 | 0x98eab484 | 0x98eab484
      T#2: U32 | 0xe6c61e2c | 0xe6c61e2c
      T#3: U32 | 0x1398e3dd | 0x1398e3dd
      T#4: U32 | 0x82454f8c | 0x82454f8c
- name: a system register as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xbae76f76cf7b6ca8, a2: -91, a3: 0xbe85d630ebb1e15d, a4: -91, a5: 0xb7aec8f9c5583d28, a6: -91, a7: 0xae1619e6a01b60d2}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a3, THREAD_PTR
    ssrget THREAD_PTR, ->a2
    (addi x3, 1, ->x3)*5
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a5, THREAD_PTR
    ssrget THREAD_PTR, ->a4
    (addi x3, 1, ->x3)*6
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*7
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xbae76f76cf7b6ca8
    a2: 0xbe85d630ebb1e15d
    a4: 0xb7aec8f9c5583d28
    a6: 0xae1619e6a01b60d2
    x3: 22
    tiles:
      T#1: U32 | 0xcf7b6ca8 | 0xcf7b6ca8
      T#2: U32 | 0xebb1e15d | 0xebb1e15d
      T#3: U32 | 0xc5583d28 | 0xc5583d28
      T#4: U32 | 0xa01b60d2 | 0xa01b60d2
- name: a system register as a tile's stride, at 1 to 4
  given: {a1: 3, a2: 0x400, a4: 7, a5: 0x440, a7: 5, s0: 0x480, s2: 0x4c0, memory: {0x400: c15735ddb731855b, 0x440: 67c3c763614521b1, 0x480: edc73395a5959bc3, 0x4c0: a17f117719a541e3}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a7, THREAD_PTR
    ssrget THREAD_PTR, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a4, THREAD_PTR
    ssrget THREAD_PTR, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 7, a6: 5, s1: 7, x3: 6, tiles: {T#1: U8 | 193 | 221, T#2: U8 | 103 | 177, T#3: U8 | 237 | 149, T#4: U8 | 161 | 227}}
- name: a system register as a tile's stride, at 5 to 8
  given: {a1: 7, a2: 0x400, a4: 0x440, a6: 2, a7: 0x480, s1: 4, s2: 0x4c0, memory: {0x400: e12711c561a32525, 0x440: 87190b25cf151923, 0x480: 03a9cd111729c1f9, 0x4c0: 0ba7636d49a3a167}}
  run: |
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a0
    (addi x3, 1, ->x3)*4
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a1, THREAD_PTR
    ssrget THREAD_PTR, ->a3
    (addi x3, 1, ->x3)*5
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset a6, THREAD_PTR
    ssrget THREAD_PTR, ->a5
    (addi x3, 1, ->x3)*6
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.SYS FALL
    ssrset s1, THREAD_PTR
    ssrget THREAD_PTR, ->s0
    (addi x3, 1, ->x3)*7
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 7, a5: 2, s0: 4, x3: 22, tiles: {T#1: U8 | 225 | 37, T#2: U8 | 135 | 35, T#3: U8 | 3 | 205, T#4: U8 | 11 | 73}}
- name: a frame restore as a sum's left, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: d6475e964a0cc6ba, 0x448: a0e8e9b86ad0baa2, 0x488: e914e687ca9f6ab5, 0x4c8: 73df3a51d6c11ca6}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    add a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    add a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    add a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    add a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xbac60c4a965e47d6, a2: 0xbac60c4a965e47d9, a3: 0xa2bad06ab8e9e8a0, a4: 0xa2bad06ab8e9e8a3, a5: 0xb56a9fca87e614e9, a6: 0xb56a9fca87e614ec, a7: 0xa61cc1d6513adf73, s0: 0xa61cc1d6513adf76, x3: 6}
- name: a frame restore as a sum's left, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 3853a2990867c7b2, 0x448: 3caa8e9ae8095abd, 0x488: 3028bf196193e0bd, 0x4c8: a5454b6d7d6ff3a7}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    add a0, a4, ->a5
    addi x3, 1, ->x3
    add a1, a4, ->a6
    addi x3, 1, ->x3
    add a2, a4, ->a7
    addi x3, 1, ->x3
    add a3, a4, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb2c7670899a25338, a1: 0xbd5a09e89a8eaa3c, a2: 0xbde0936119bf2830, a3: 0xa7f36f7d6d4b45a5, a5: 0xb2c7670899a2533b, a6: 0xbd5a09e89a8eaa3f, a7: 0xbde0936119bf2833, s0: 0xa7f36f7d6d4b45a8, x3: 4}
- name: a frame restore as a sum's left, at 11 to 33
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 2ccdbc5a94d68eb7, 0x448: ae6548b3c18358a9, 0x488: 593c97f5813482b0, 0x4c8: 8d4e35e5d56459b1}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*10
    add a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*15
    add a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*22
    add a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*32
    add a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb78ed6945abccd2c, a2: 0xb78ed6945abccd2f, a3: 0xa95883c1b34865ae, a4: 0xa95883c1b34865b1, a5: 0xb0823481f5973c59, a6: 0xb0823481f5973c5c, a7: 0xb15964d5e5354e8d, s0: 0xb15964d5e5354e90, x3: 79}
- name: a frame restore as a sum's right, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 317c69efa8cdd4a0, 0x448: e1e5cb79b29c1fbe, 0x488: 88c0320b3a6bcdb7, 0x4c8: 320d6253ab1577bb}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sub a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sub a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sub a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sub a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa0d4cda8ef697c31, a2: 0x5f2b3257109683d2, a3: 0xbe1f9cb279cbe5e1, a4: 0x41e0634d86341a22, a5: 0xb7cd6b3a0b32c088, a6: 0x483294c5f4cd3f7b, a7: 0xbb7715ab53620d32, s0: 0x4488ea54ac9df2d1, x3: 6}
- name: a frame restore as a sum's right, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 589385d005bbf0b9, 0x448: dc008d7ac783d1ba, 0x488: 80fc638073b923b7, 0x4c8: 49709c939347aca3}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sub a4, a0, ->a5
    addi x3, 1, ->x3
    sub a4, a1, ->a6
    addi x3, 1, ->x3
    sub a4, a2, ->a7
    addi x3, 1, ->x3
    sub a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb9f0bb05d0859358, a1: 0xbad183c77a8d00dc, a2: 0xb723b9738063fc80, a3: 0xa3ac4793939c7049, a5: 0x460f44fa2f7a6cab, a6: 0x452e7c388572ff27, a7: 0x48dc468c7f9c0383, s0: 0x5c53b86c6c638fba, x3: 4}
- name: a frame restore as a shifted value, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 0e8994f1bf6bf6a9, 0x448: 98ec49145554b4a4, 0x488: 6a1c453d82ce9ab6, 0x4c8: bddbb7849267caa8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sll a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sll a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sll a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sll a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa9f66bbff194890e, a2: 0x4fb35dff8ca44870, a3: 0xa4b454551449ec98, a4: 0x25a2a2a8a24f64c0, a5: 0xb69ace823d451c6a, a6: 0xb4d67411ea28e350, a7: 0xa8ca679284b7dbbd, s0: 0x46533c9425bedde8, x3: 6}
- name: a frame restore as a shifted value, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 49760d4c32a614b9, 0x448: ce323d2a8ed9efab, 0x488: 0aae4aaa1d84f0aa, 0x4c8: a6e6aad32e76b6b8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sll a0, a4, ->a5
    addi x3, 1, ->x3
    sll a1, a4, ->a6
    addi x3, 1, ->x3
    sll a2, a4, ->a7
    addi x3, 1, ->x3
    sll a3, a4, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb914a6324c0d7649, a1: 0xabefd98e2a3d32ce, a2: 0xaaf0841daa4aae0a, a3: 0xb8b6762ed3aae6a6, a5: 0xc8a53192606bb248, a6: 0x5f7ecc7151e99670, a7: 0x578420ed52557050, s0: 0xc5b3b1769d573530, x3: 4}
- name: a frame restore as a shift amount, at 1 to 4
  given: {sp: 0x400, a1: 3, memory: {0x408: 05, 0x448: 02, 0x488: 07, 0x4c8: 05}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sll a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sll a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sll a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sll a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 5, a2: 96, a3: 2, a4: 12, a5: 7, a6: 0x180, a7: 5, s0: 96, x3: 6}
- name: a frame restore as a shift amount, at 5 to 8
  given: {sp: 0x400, a4: 3, memory: {0x408: 04, 0x448: 02, 0x488: 03, 0x4c8: 02}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sll a4, a0, ->a5
    addi x3, 1, ->x3
    sll a4, a1, ->a6
    addi x3, 1, ->x3
    sll a4, a2, ->a7
    addi x3, 1, ->x3
    sll a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 4, a1: 2, a2: 3, a3: 2, a5: 48, a6: 12, a7: 24, s0: 12, x3: 4}
- name: a frame restore as a bit field's source, at 1 to 4
  given: {sp: 0x400, a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 9f2e5b7d961fbdb2, 0x448: 4e65c17f23f8bab4, 0x488: a766829c10961bbb, 0x4c8: 4c752638b10b9ca9}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    bxu a0, 0, 63, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    bxu a4, 0, 63, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    bxu a6, 0, 63, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb2bd1f967d5b2e9f, a1: 0x32bd1f967d5b2e9f, a2: 0xb4baf8237fc1654e, a3: 0x34baf8237fc1654e, a4: 0xbb1b96109c8266a7, a5: 0x3b1b96109c8266a7, a6: 0xa99c0bb13826754c, a7: 0x299c0bb13826754c, x3: 6}
- name: a frame restore as a bit field's source, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 62469d8503a19aaf, 0x448: 04847f972aaa10a8, 0x488: bf03144de253feb0, 0x4c8: f9ea9f8a4b36bcae}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->a4
    addi x3, 1, ->x3
    bxu a1, 0, 63, ->a5
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->a6
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xaf9aa103859d4662, a1: 0xa810aa2a977f8404, a2: 0xb0fe53e24d1403bf, a3: 0xaebc364b8a9feaf9, a4: 0x2f9aa103859d4662, a5: 0x2810aa2a977f8404, a6: 0x30fe53e24d1403bf, a7: 0x2ebc364b8a9feaf9, x3: 4}
- name: a frame restore as a predicate, at 1 to 4
  given: {sp: 0x400, a1: 3, memory: {0x408: 04, 0x448: 07, 0x488: 05, 0x4c8: 05}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    csel a0, a1, zero, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a3, a1, zero, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    csel a5, a1, zero, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    csel a7, a1, zero, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 4, a2: 3, a3: 7, a4: 3, a5: 5, a6: 3, a7: 5, s0: 3, x3: 6}
- name: a frame restore as a predicate, at 5 to 8
  given: {sp: 0x400, a4: 3, memory: {0x408: 06, 0x448: 03, 0x488: 02, 0x4c8: 02}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a0, a4, zero, ->a5
    addi x3, 1, ->x3
    csel a1, a4, zero, ->a6
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a7
    addi x3, 1, ->x3
    csel a3, a4, zero, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 6, a1: 3, a2: 2, a3: 2, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
- name: a frame restore as a false predicate, at 1 to 4
  given: {sp: 0x400, a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    csel a0, a1, a2, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a4, a1, a2, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    csel a6, a1, a2, ->a7
    C.BSTOP
    FEXIT [s0 ~ s0], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    csel s0, a1, a2, ->s1
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a frame restore as a false predicate, at 5 to 8
  given: {sp: 0x400, a0: 5, a1: 5, a2: 5, a3: 5, a4: 0xfff1, a5: 3}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a0, a4, a5, ->a6
    addi x3, 1, ->x3
    csel a1, a4, a5, ->a7
    addi x3, 1, ->x3
    csel a2, a4, a5, ->s0
    addi x3, 1, ->x3
    csel a3, a4, a5, ->s1
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0, a1: 0, a2: 0, a3: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
- name: a frame restore as a true choice, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: a92b5bd09c809fb8, 0x448: 410548989064a8ae, 0x488: f866b64cfaa752a1, 0x4c8: d816731250e630a4}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    csel a1, a0, zero, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a1, a3, zero, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    csel a1, a5, zero, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    csel a1, a7, zero, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb89f809cd05b2ba9, a2: 0xb89f809cd05b2ba9, a3: 0xaea8649098480541, a4: 0xaea8649098480541, a5: 0xa152a7fa4cb666f8, a6: 0xa152a7fa4cb666f8, a7: 0xa430e650127316d8, s0: 0xa430e650127316d8, x3: 6}
- name: a frame restore as a true choice, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: e0abb477f74bcba3, 0x448: 643dacee55b373a9, 0x488: 42ab77e3b5d448af, 0x4c8: 7c47c47ef54250b4}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel a4, a0, zero, ->a5
    addi x3, 1, ->x3
    csel a4, a1, zero, ->a6
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a7
    addi x3, 1, ->x3
    csel a4, a3, zero, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa3cb4bf777b4abe0, a1: 0xa973b355eeac3d64, a2: 0xaf48d4b5e377ab42, a3: 0xb45042f57ec4477c, a5: 0xa3cb4bf777b4abe0, a6: 0xa973b355eeac3d64, a7: 0xaf48d4b5e377ab42, s0: 0xb45042f57ec4477c, x3: 4}
- name: a frame restore as a false choice, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: d06ba848f44127b6, 0x448: 12ef9f99fa0528b2, 0x488: 7c6cb4c4e4a8ecbb, 0x4c8: 275792bb18c4efb8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    csel zero, a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel zero, a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    csel zero, a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    csel zero, a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb62741f448a86bd0, a2: 0xb62741f448a86bd0, a3: 0xb22805fa999fef12, a4: 0xb22805fa999fef12, a5: 0xbbeca8e4c4b46c7c, a6: 0xbbeca8e4c4b46c7c, a7: 0xb8efc418bb925727, s0: 0xb8efc418bb925727, x3: 6}
- name: a frame restore as a false choice, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 26a0bce71d07b3a1, 0x448: 153308a9d3f7fea4, 0x488: 3ba7295dd609f3ac, 0x4c8: 7ca7c6fd4cf901a3}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    csel zero, a4, a0, ->a5
    addi x3, 1, ->x3
    csel zero, a4, a1, ->a6
    addi x3, 1, ->x3
    csel zero, a4, a2, ->a7
    addi x3, 1, ->x3
    csel zero, a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa1b3071de7bca026, a1: 0xa4fef7d3a9083315, a2: 0xacf309d65d29a73b, a3: 0xa301f94cfdc6a77c, a5: 0xa1b3071de7bca026, a6: 0xa4fef7d3a9083315, a7: 0xacf309d65d29a73b, s0: 0xa301f94cfdc6a77c, x3: 4}
- name: a frame restore as a comparison's left, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xab5ceb99fef225b9, a3: -91, a4: 0xbe0a017e497ebb69, a6: -91, a7: 0xb869c29322347e90, s1: -91, s2: 0xad2ba0d210e928c4, memory: {0x408: b925f2fe99eb5cab, 0x448: 69bb7e497e010abe, 0x488: 907e342293c269b8, 0x4c8: c428e910d2a02bad}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    cmp.eq a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    cmp.eq a3, a4, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    cmp.eq a6, a7, ->s0
    C.BSTOP
    FEXIT [s1 ~ s1], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    cmp.eq s1, s2, ->s3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xab5ceb99fef225b9, a2: 1, a3: 0xbe0a017e497ebb69, a5: 1, a6: 0xb869c29322347e90, s0: 1, s1: 0xad2ba0d210e928c4, s3: 1, x3: 6}
- name: a frame restore as a comparison's left, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xb724192d56339f8b, a6: 0xaf6e9eb4d10399b2, s0: 0xa0da5c82be83b46d, s2: 0xba50748702b15752, memory: {0x408: 8b9f33562d1924b7, 0x448: b29903d1b49e6eaf, 0x488: 6db483be825cdaa0, 0x4c8: 5257b102877450ba}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    cmp.eq a0, a4, ->a5
    addi x3, 1, ->x3
    cmp.eq a1, a6, ->a7
    addi x3, 1, ->x3
    cmp.eq a2, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a3, s2, ->s3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb724192d56339f8b, a1: 0xaf6e9eb4d10399b2, a2: 0xa0da5c82be83b46d, a3: 0xba50748702b15752, a5: 1, a7: 1, s1: 1, s3: 1, x3: 4}
- name: a frame restore as a comparison's right, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb926aba96c11bf99, a3: -91, a4: 0xb3fe41af9d722471, a6: -91, a7: 0xa05f3faa05a7a26a, s1: -91, s2: 0xb8e26efb6ae9fb6b, memory: {0x408: 99bf116ca9ab26b9, 0x448: 7124729daf41feb3, 0x488: 6aa2a705aa3f5fa0, 0x4c8: 6bfbe96afb6ee2b8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    cmp.eq a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    cmp.eq a4, a3, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    cmp.eq a7, a6, ->s0
    C.BSTOP
    FEXIT [s1 ~ s1], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    cmp.eq s2, s1, ->s3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb926aba96c11bf99, a2: 1, a3: 0xb3fe41af9d722471, a5: 1, a6: 0xa05f3faa05a7a26a, s0: 1, s1: 0xb8e26efb6ae9fb6b, s3: 1, x3: 6}
- name: a frame restore as a comparison's right, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xbf670018c175b705, a6: 0xbd6716c896bd35dd, s0: 0xa4b5b534cc056872, s2: 0xb0612c7e6be19d47, memory: {0x408: 05b775c1180067bf, 0x448: dd35bd96c81667bd, 0x488: 726805cc34b5b5a4, 0x4c8: 479de16b7e2c61b0}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    cmp.eq a4, a0, ->a5
    addi x3, 1, ->x3
    cmp.eq a6, a1, ->a7
    addi x3, 1, ->x3
    cmp.eq s0, a2, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a3, ->s3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xbf670018c175b705, a1: 0xbd6716c896bd35dd, a2: 0xa4b5b534cc056872, a3: 0xb0612c7e6be19d47, a5: 1, a7: 1, s1: 1, s3: 1, x3: 4}
- name: a frame restore as a multiplicand, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 6632a34cdafbf8b5, 0x448: 2e61e020c014faa2, 0x488: bbc943a2d203f5a9, 0x4c8: cb19d6daffc768b3}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    mul a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    mul a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    mul a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    mul a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb5f8fbda4ca33266, a2: 0x21eaf38ee5e99732, a3: 0xa2fa14c020e0612e, a4: 0xe8ee3e4062a1238a, a5: 0xa9f503d2a243c9bb, a6: 0xfddf0b77e6cb5d31, a7: 0xb368c7ffdad619cb, s0: 0x1a3a57ff90824d61, x3: 6}
- name: a frame restore as a multiplicand, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: e0dbcb3558425bae, 0x448: aa810fc4829850a0, 0x488: 64e8131a11ffcab4, 0x4c8: e7580c3ddd6f2dbb}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    mul a0, a4, ->a5
    addi x3, 1, ->x3
    mul a1, a4, ->a6
    addi x3, 1, ->x3
    mul a2, a4, ->a7
    addi x3, 1, ->x3
    mul a3, a4, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xae5b425835cbdbe0, a1: 0xa0509882c40f81aa, a2: 0xb4caff111a13e864, a3: 0xbb2d6fdd3d0c58e7, a5: 0xb11c708a16393a0, a6: 0xe0f1c9884c2e84fe, a7: 0x1e60fd334e3bb92c, s0: 0x31884f97b7250ab5, x3: 4}
- name: a frame restore as a multiplier, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 756fe43dd4a926bd, 0x448: 179cf8c71c0b93a0, 0x488: 27735e1f000e31bf, 0x4c8: f42c60d73597cabd}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    mul a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    mul a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    mul a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    mul a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xbd26a9d43de46f75, a2: 0x3773fd7cb9ad4e5f, a3: 0xa0930b1cc7f89c17, a4: 0xe1b9215657e9d445, a5: 0xbf310e001f5e7327, a6: 0x3d932a005e1b5975, a7: 0xbdca9735d7602cf4, s0: 0x395fc5a1862086dc, x3: 6}
- name: a frame restore as a multiplier, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 74d4e2271d1bacb3, 0x448: 187aa11aec082cb7, 0x488: 4c896cfdd3b2a2b8, 0x4c8: 12cf934c0db041b5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    mul a4, a0, ->a5
    addi x3, 1, ->x3
    mul a4, a1, ->a6
    addi x3, 1, ->x3
    mul a4, a2, ->a7
    addi x3, 1, ->x3
    mul a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb3ac1b1d27e2d474, a1: 0xb72c08ec1aa17a18, a2: 0xb8a2b2d3fd6c894c, a3: 0xb541b00d4c93cf12, a5: 0x1b04515777a87d5c, a6: 0x25841ac44fe46e48, a7: 0x29e8187bf8459be4, s0: 0x1fc51027e5bb6d36, x3: 4}
- name: a frame restore as an addend, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 691d7ac69f75ddb6, 0x448: e4769c60eadf51aa, 0x488: 387dac0287069eab, 0x4c8: 73cf5337341371b5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    madd a1, a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    madd a1, a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    madd a1, a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    madd a1, a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb6dd759fc67a1d69, a2: 0xb6dd759fc67a1d72, a3: 0xaa51dfea609c76e4, a4: 0xaa51dfea609c76ed, a5: 0xab9e068702ac7d38, a6: 0xab9e068702ac7d41, a7: 0xb57113343753cf73, s0: 0xb57113343753cf7c, x3: 6}
- name: a frame restore as an addend, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 4473582d76f8e5b1, 0x448: 49fd0e5face3f1a3, 0x488: b4adef0474a295a7, 0x4c8: 3b425026908fecaf}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    madd a4, a4, a0, ->a5
    addi x3, 1, ->x3
    madd a4, a4, a1, ->a6
    addi x3, 1, ->x3
    madd a4, a4, a2, ->a7
    addi x3, 1, ->x3
    madd a4, a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb1e5f8762d587344, a1: 0xa3f1e3ac5f0efd49, a2: 0xa795a27404efadb4, a3: 0xafec8f902650423b, a5: 0xb1e5f8762d58734d, a6: 0xa3f1e3ac5f0efd52, a7: 0xa795a27404efadbd, s0: 0xafec8f9026504244, x3: 4}
- name: a frame restore as a dividend, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xfff1, a3: -91, a5: -91, a7: -91, memory: {0x408: 09eef1b7260c4eb8, 0x448: a67650f47460f8af, 0x488: a6b61bf3ac9726b8, 0x4c8: e0885322edffabb8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    rem a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    rem a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    rem a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    rem a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb84e0c26b7f1ee09, a2: 0xfffffffffffff8cb, a3: 0xaff86074f45076a6, a4: 0xffffffffffff3bdd, a5: 0xb82697acf31bb6a6, a6: 0xffffffffffffd190, a7: 0xb8abffed225388e0, s0: 0xffffffffffffe7a8, x3: 6}
- name: a frame restore as a dividend, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xfff1, memory: {0x408: 9ab1103eb675dda8, 0x448: 0b01cbf96b7333b5, 0x488: 268324ff4c2297a4, 0x4c8: bbbb8e709a70c5aa}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    rem a0, a4, ->a5
    addi x3, 1, ->x3
    rem a1, a4, ->a6
    addi x3, 1, ->x3
    rem a2, a4, ->a7
    addi x3, 1, ->x3
    rem a3, a4, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa8dd75b63e10b19a, a1: 0xb533736bf9cb010b, a2: 0xa497224cff248326, a3: 0xaac5709a708ebbbb, a5: 0xffffffffffffc614, a6: 0xffffffffffffbd5e, a7: 0xffffffffffff39de, s0: 0xffffffffffff6afb, x3: 4}
- name: a frame restore as a divisor, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x800000000000004d, a3: -91, a5: -91, a7: -91, memory: {0x408: 93364b539318e3b9, 0x448: d75eacdd9a2c80a9, 0x488: 4aada19650d529a3, 0x4c8: f2a5ee76de9db4a2}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    div a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    div a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    div a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    div a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb9e31893534b3693, a2: 1, a3: 0xa9802c9addac5ed7, a4: 1, a5: 0xa329d55096a1ad4a, a6: 1, a7: 0xa2b49dde76eea5f2, s0: 1, x3: 6}
- name: a frame restore as a divisor, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x800000000000004d, memory: {0x408: 0416c88736f0d4a7, 0x448: 7641e0e1d9f46bb5, 0x488: 5c722d8dcd81b1b6, 0x4c8: 45053ca02e6142b2}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    div a4, a0, ->a5
    addi x3, 1, ->x3
    div a4, a1, ->a6
    addi x3, 1, ->x3
    div a4, a2, ->a7
    addi x3, 1, ->x3
    div a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa7d4f03687c81604, a1: 0xb56bf4d9e1e04176, a2: 0xb6b181cd8d2d725c, a3: 0xb242612ea03c0545, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a frame restore as a load's base, at 1 to 4
  given: {sp: 0x400, a0: 0xb08, a2: 0xb08, a4: 0xb08, a6: 0xb08, memory: {0x400: 6194, 0x449: 04, 0x480: c16b, 0x4c8: 8004, 0x500: 5da9, 0x549: 05, 0x580: 2728, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    ldi [a2, 0], ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    ldi [a4, 0], ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    ldi [a6, 0], ->a7
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a1: 0x9461, a2: 0x480, a3: 0x6bc1, a4: 0x500, a5: 0xa95d, a6: 0x580, a7: 0x2827, x3: 6}
- name: a frame restore as a load's base, at 5 to 8
  given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, memory: {0x400: 1341, 0x449: 04, 0x480: 270b, 0x4c8: 8004, 0x500: cb92, 0x549: 05, 0x580: 8b8a, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    FEXIT [a1 ~ a1], sp!, 128
    FEXIT [a2 ~ a2], sp!, 128
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    ldi [a0, 0], ->a4
    addi x3, 1, ->x3
    ldi [a1, 0], ->a5
    addi x3, 1, ->x3
    ldi [a2, 0], ->a6
    addi x3, 1, ->x3
    ldi [a3, 0], ->a7
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, a4: 0x4113, a5: 0xb27, a6: 0x92cb, a7: 0x8a8b, x3: 4}
- name: a frame restore as a load's index, at 1 to 4
  given: {sp: 0x400, a1: 0x440, a4: 0x4c0, a7: 0x540, s2: 0x5c0, memory: {0x408: 02, 0x440: 37b7bb217917cd9d, 0x488: 02, 0x4c0: c57799bffd93fb89, 0x508: 06, 0x540: dfdb0307df2d6fa1, 0x588: 06, 0x5c0: 3993a78fdb41fb91}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    lbu [a1, a0], ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    lbu [a4, a3], ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    lbu [a7, a6], ->s0
    C.BSTOP
    FEXIT [s1 ~ s1], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    lbu [s2, s1], ->s3
    C.BSTOP
  expect: {sp: 0x590, a0: 2, a2: 0xbb, a3: 2, a5: 0x99, a6: 6, s0: 111, s1: 6, s3: 0xfb, x3: 6}
- name: a frame restore as a load's index, at 5 to 8
  given: {sp: 0x400, a4: 0x500, a6: 0x540, s0: 0x580, s2: 0x5c0, memory: {0x408: 02, 0x448: 04, 0x488: 03, 0x4c8: 03, 0x500: b5136bbd2fb579e5, 0x540: 67937d7b8d7bad59, 0x580: 4db73dbb0faf97d1, 0x5c0: d7314359b74fc16f}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    lbu [a4, a0], ->a5
    addi x3, 1, ->x3
    lbu [a6, a1], ->a7
    addi x3, 1, ->x3
    lbu [s0, a2], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 2, a1: 4, a2: 3, a3: 3, a5: 107, a7: 0x8d, s1: 0xbb, s3: 89, x3: 4}
- name: a frame restore as a store's data, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: ea8e2b40f638f4b3, 0x488: d5a473eb2986b5be, 0x508: ec95d3dc2a5d8ca2, 0x588: 3e31f5faf7bb99ae}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sdi a0, [a1, 0]
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sdi a2, [a3, 0]
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sdi a4, [a5, 0]
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sdi a6, [a7, 0]
    C.BSTOP
  expect: {sp: 0x590, a0: 0xb3f438f6402b8eea, a2: 0xbeb58629eb73a4d5, a4: 0xa28c5d2adcd395ec, a6: 0xae99bbf7faf5313e, x3: 6, memory: {0x440: ea8e2b40f638f4b3, 0x4c0: d5a473eb2986b5be, 0x540: ec95d3dc2a5d8ca2, 0x5c0: 3e31f5faf7bb99ae}}
- name: a frame restore as a store's data, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 91020a6634a14eb8, 0x448: 154725acba8c43bd, 0x488: 4e03cbc8e10e4ab3, 0x4c8: 3e29e765ccf755a2}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sdi a0, [a4, 0]
    addi x3, 1, ->x3
    sdi a1, [a5, 0]
    addi x3, 1, ->x3
    sdi a2, [a6, 0]
    addi x3, 1, ->x3
    sdi a3, [a7, 0]
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb84ea134660a0291, a1: 0xbd438cbaac254715, a2: 0xb34a0ee1c8cb034e, a3: 0xa255f7cc65e7293e, x3: 4, memory: {0x500: 91020a6634a14eb8, 0x540: 154725acba8c43bd, 0x580: 4e03cbc8e10e4ab3, 0x5c0: 3e29e765ccf755a2}}
- name: a frame restore as a pair's second data, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a2: 0x440, a3: -91, a4: 0x4c0, a5: -91, a6: 0x540, a7: -91, s0: 0x5c0, memory: {0x408: 1020f749169ec5a1, 0x488: 587cb799de6258a6, 0x508: 7cd89b0f9fa248b0, 0x588: ccab20456db665a0}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    hl.sdip a1, a0, [a2, 0]
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    hl.sdip a1, a3, [a4, 0]
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    hl.sdip a1, a5, [a6, 0]
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    hl.sdip a1, a7, [s0, 0]
    C.BSTOP
  expect: {sp: 0x590, a0: 0xa1c59e1649f72010, a3: 0xa65862de99b77c58, a5: 0xb048a29f0f9bd87c, a7: 0xa065b66d4520abcc, x3: 6, memory: {0x440: 0300000000000000 1020f749169ec5a1, 0x4c0: 0300000000000000 587cb799de6258a6, 0x540: 0300000000000000 7cd89b0f9fa248b0, 0x5c0: 0300000000000000 ccab20456db665a0}}
- name: a frame restore as a pair's second data, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: b2eb17ed7e0d0aad, 0x448: 9fef02ace12056a0, 0x488: 41a73b22b88f18ac, 0x4c8: 18a5a28281e7a6b6}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    hl.sdip a4, a0, [a5, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a1, [a6, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a2, [a7, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a3, [s0, 0]
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xad0a0d7eed17ebb2, a1: 0xa05620e1ac02ef9f, a2: 0xac188fb8223ba741, a3: 0xb6a6e78182a2a518, x3: 4, memory: {0x500: 0300000000000000 b2eb17ed7e0d0aad, 0x540: 0300000000000000 9fef02ace12056a0, 0x580: 0300000000000000 41a73b22b88f18ac, 0x5c0: 0300000000000000 18a5a28281e7a6b6}}
- name: a frame restore as a store's base, at 1 to 4
  given: {sp: 0x400, a0: 0xb08, a1: 3, a2: 0xb08, a3: 0xb08, a4: 0xb08, memory: {0x400: b384, 0x449: 04, 0x480: afe6, 0x4c8: 8004, 0x500: 39e5, 0x549: 05, 0x580: 3727, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    C.BSTART.STD FALL
    sdi a1, [a0, 1]
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sdi a1, [a2, 1]
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sdi a1, [a3, 1]
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sdi a1, [a4, 1]
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a2: 0x480, a3: 0x500, a4: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a frame restore as a store's base, at 5 to 8
  given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 3, memory: {0x400: cb1c, 0x449: 04, 0x480: c73d, 0x4c8: 8004, 0x500: 7df2, 0x549: 05, 0x580: 4549, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    FEXIT [a1 ~ a1], sp!, 128
    FEXIT [a2 ~ a2], sp!, 128
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sdi a4, [a0, 1]
    addi x3, 1, ->x3
    sdi a4, [a1, 1]
    addi x3, 1, ->x3
    sdi a4, [a2, 1]
    addi x3, 1, ->x3
    sdi a4, [a3, 1]
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a frame restore as a store's index, at 1 to 4
  given: {sp: 0x400, a1: 3, a2: 0x440, a4: 0x4c0, a6: 0x540, s0: 0x5c0, memory: {0x408: 07, 0x488: 05, 0x508: 05, 0x588: 07}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sb a1, [a2, a0]
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sb a1, [a4, a3]
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sb a1, [a6, a5]
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sb a1, [s0, a7]
    C.BSTOP
  expect: {sp: 0x590, a0: 7, a3: 5, a5: 5, a7: 7, x3: 6, memory: {0x447: 03, 0x4c5: 03, 0x545: 03, 0x5c7: 03}}
- name: a frame restore as a store's index, at 5 to 8
  given: {sp: 0x400, a4: 3, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: 02, 0x448: 03, 0x488: 07, 0x4c8: 04}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sb a4, [a5, a0]
    addi x3, 1, ->x3
    sb a4, [a6, a1]
    addi x3, 1, ->x3
    sb a4, [a7, a2]
    addi x3, 1, ->x3
    sb a4, [s0, a3]
    C.BSTOP
  expect: {sp: 0x4d0, a0: 2, a1: 3, a2: 7, a3: 4, x3: 4, memory: {0x502: 03, 0x543: 03, 0x587: 03, 0x5c4: 03}}
- name: a frame restore as an atomic's address, at 1 to 4
  given: {sp: 0x400, a0: 0xb08, a1: 3, a3: 0xb08, a5: 0xb08, a7: 0xb08, memory: {0x400: 5b87, 0x449: 04, 0x480: b53a, 0x4c8: 8004, 0x500: a9e7, 0x549: 05, 0x580: 8918, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    C.BSTART.STD FALL
    ld.add [a0], a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    ld.add [a3], a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    ld.add [a5], a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    ld.add [a7], a1, ->s0
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a2: 0x875b, a3: 0x480, a4: 0x3ab5, a5: 0x500, a6: 0xe7a9, a7: 0x580, s0: 0x1889, x3: 6, memory: {0x400: 5e, 0x480: b8, 0x500: ac, 0x580: 8c}}
- name: a frame restore as an atomic's address, at 5 to 8
  given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 3, memory: {0x400: 6348, 0x449: 04, 0x480: 7559, 0x4c8: 8004, 0x500: bb58, 0x549: 05, 0x580: d110, 0x5c8: 8005}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    FEXIT [a1 ~ a1], sp!, 128
    FEXIT [a2 ~ a2], sp!, 128
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    ld.add [a0], a4, ->a5
    addi x3, 1, ->x3
    ld.add [a1], a4, ->a6
    addi x3, 1, ->x3
    ld.add [a2], a4, ->a7
    addi x3, 1, ->x3
    ld.add [a3], a4, ->s0
    C.BSTOP
  expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, a5: 0x4863, a6: 0x5975, a7: 0x58bb, s0: 0x10d1, x3: 4, memory: {0x400: 66, 0x480: 78, 0x500: be, 0x580: d4}}
- name: a frame restore as an atomic's operand, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: aff3ad96beb4ccbf, 0x488: 88793606c97c92a7, 0x508: 59e70f10273048b1, 0x588: bafe4a87c8625fb5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    sd.add [a1], a0
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sd.add [a3], a2
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    sd.add [a5], a4
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    sd.add [a7], a6
    C.BSTOP
  expect: {sp: 0x590, a0: 0xbfccb4be96adf3af, a2: 0xa7927cc906367988, a4: 0xb1483027100fe759, a6: 0xb55f62c8874afeba, x3: 6, memory: {0x440: aff3ad96beb4ccbf, 0x4c0: 88793606c97c92a7, 0x540: 59e70f10273048b1, 0x5c0: bafe4a87c8625fb5}}
- name: a frame restore as an atomic's operand, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: bbfbccee8b12c8bf, 0x448: 5fe13a7b0e530bb0, 0x488: 98fea0c991cf7ca9, 0x4c8: fcd5bac4a7b880be}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    sd.add [a4], a0
    addi x3, 1, ->x3
    sd.add [a5], a1
    addi x3, 1, ->x3
    sd.add [a6], a2
    addi x3, 1, ->x3
    sd.add [a7], a3
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xbfc8128beeccfbbb, a1: 0xb00b530e7b3ae15f, a2: 0xa97ccf91c9a0fe98, a3: 0xbe80b8a7c4bad5fc, x3: 4, memory: {0x500: bbfbccee8b12c8bf, 0x540: 5fe13a7b0e530bb0, 0x580: 98fea0c991cf7ca9, 0x5c0: fcd5bac4a7b880be}}
- name: a frame restore as a CAS's new value, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: 07e913be9714fbb7, 0x488: 40c09113ca16a1ae, 0x508: 9b6423564766f2a8, 0x588: fb6e865f807beaa5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    casd [a1], zero, a0, ->zero
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    casd [a3], zero, a2, ->zero
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    casd [a5], zero, a4, ->zero
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    casd [a7], zero, a6, ->zero
    C.BSTOP
  expect: {sp: 0x590, a0: 0xb7fb1497be13e907, a2: 0xaea116ca1391c040, a4: 0xa8f266475623649b, a6: 0xa5ea7b805f866efb, x3: 6, memory: {0x440: 07e913be9714fbb7, 0x4c0: 40c09113ca16a1ae, 0x540: 9b6423564766f2a8, 0x5c0: fb6e865f807beaa5}}
- name: a frame restore as a CAS's new value, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 5d38c4e4f416dfa6, 0x448: 40bec7dbac6518be, 0x488: 5e74d2024d4a73a1, 0x4c8: 979c68b455011ab3}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    casd [a4], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [a5], zero, a1, ->zero
    addi x3, 1, ->x3
    casd [a6], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [a7], zero, a3, ->zero
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa6df16f4e4c4385d, a1: 0xbe1865acdbc7be40, a2: 0xa1734a4d02d2745e, a3: 0xb31a0155b4689c97, x3: 4, memory: {0x500: 5d38c4e4f416dfa6, 0x540: 40bec7dbac6518be, 0x580: 5e74d2024d4a73a1, 0x5c0: 979c68b455011ab3}}
- name: a frame restore as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 1da059c7d22ff7b6, 0x448: 34d25f2ee2048bad, 0x488: ed1bacf4688dc9ab, 0x4c8: c0d48df1d948e3a5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fadd.fd a0, a1, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fadd.fd a3, a1, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fadd.fd a5, a1, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fadd.fd a7, a1, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb6f72fd2c759a01d, a2: 0xb6f72fd2c759a01d, a3: 0xad8b04e22e5fd234, a4: 0xad8b04e22e5fd234, a5: 0xabc98d68f4ac1bed, a6: 0xabc98d68f4ac1bed, a7: 0xa5e348d9f18dd4c0, s0: 0xa5e348d9f18dd4c0, x3: 6, flags: inexact}
- name: a frame restore as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 0dcad9abc553c5b0, 0x448: c1da28d2ed6190ab, 0x488: 6c2aa0478319a0a2, 0x4c8: 565a678bcdb997b1}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fadd.fd a0, a4, ->a5
    addi x3, 1, ->x3
    fadd.fd a1, a4, ->a6
    addi x3, 1, ->x3
    fadd.fd a2, a4, ->a7
    addi x3, 1, ->x3
    fadd.fd a3, a4, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb0c553c5abd9ca0d, a1: 0xab9061edd228dac1, a2: 0xa2a0198347a02a6c, a3: 0xb197b9cd8b675a56, a5: 0xb0c553c5abd9ca0d, a6: 0xab9061edd228dac1, a7: 0xa2a0198347a02a6c, s0: 0xb197b9cd8b675a56, x3: 4, flags: inexact}
- name: a frame restore as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 757deb152ca8ffb3, 0x448: 24bd503364e870a7, 0x488: 3461d606f3dc0ea2, 0x4c8: fd66761143f531a4}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fsub.fd a1, a0, ->a2
    C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fsub.fd a1, a3, ->a4
    C.BSTOP
    FEXIT [a5 ~ a5], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fsub.fd a1, a5, ->a6
    C.BSTOP
    FEXIT [a7 ~ a7], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fsub.fd a1, a7, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb3ffa82c15eb7d75, a2: 0x33ffa82c15eb7d75, a3: 0xa770e8643350bd24, a4: 0x2770e8643350bd24, a5: 0xa20edcf306d66134, a6: 0x220edcf306d66134, a7: 0xa431f543117666fd, s0: 0x2431f543117666fd, x3: 6, flags: inexact}
- name: a frame restore as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 3c631980e0e04dae, 0x448: 19b01660868d93b2, 0x488: 2d2055467fb999bb, 0x4c8: 869241b6319c47ba}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fsub.fd a4, a0, ->a5
    addi x3, 1, ->x3
    fsub.fd a4, a1, ->a6
    addi x3, 1, ->x3
    fsub.fd a4, a2, ->a7
    addi x3, 1, ->x3
    fsub.fd a4, a3, ->s0
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xae4de0e08019633c, a1: 0xb2938d866016b019, a2: 0xbb99b97f4655202d, a3: 0xba479c31b6419286, a5: 0x2e4de0e08019633c, a6: 0x32938d866016b019, a7: 0x3b99b97f4655202d, s0: 0x3a479c31b6419286, x3: 4, flags: inexact}
- name: a frame restore as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 7d9e5b01da1da4b8, 0x448: 1ea5d366606237ab, 0x488: 55b20757a3e485a3, 0x4c8: a02b142bdce9b4a8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a0, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a2, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a4, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a6, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb8a41dda015b9e7d, a1: 0xb8a41dda015b9e7d, a2: 0xab37626066d3a51e, a3: 0xab37626066d3a51e, a4: 0xa385e4a35707b255, a5: 0xa385e4a35707b255, a6: 0xa8b4e9dc2b142ba0, a7: 0xa8b4e9dc2b142ba0, x3: 6}
- name: a frame restore as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 3a71a7e92bd274a6, 0x448: 035eb5a1868b3da4, 0x488: 4f16a8ddf56452be, 0x4c8: 0d4d868bdc3884ac}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.FP FALL
    fmadd.fd zero, zero, a0, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a1, ->a5
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xa674d22be9a7713a, a1: 0xa43d8b86a1b55e03, a2: 0xbe5264f5dda8164f, a3: 0xac8438dc8b864d0d, a4: 0xa674d22be9a7713a, a5: 0xa43d8b86a1b55e03, a6: 0xbe5264f5dda8164f, a7: 0xac8438dc8b864d0d, x3: 4}
- name: a frame restore as a condition's left, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xbfcb58f9f48bf385, a2: -91, a3: 0xafe6ebe15c62beff, a4: -91, a5: 0xa103c1fd211f021d, a6: -91, a7: 0xb62a6df24e47b8a5, memory: {0x408: 85f38bf4f958cbbf, 0x448: ffbe625ce1ebe6af, 0x488: 1d021f21fdc103a1, 0x4c8: a5b8474ef26d2ab6}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART COND, 128
    setc.ne a0, a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.ne a4, a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.ne a6, a7
    C.BSTOP
  expect: {tpc: 0x246, sp: 0x4d0, a0: 0xbfcb58f9f48bf385, a2: 0xafe6ebe15c62beff, a4: 0xa103c1fd211f021d, a6: 0xb62a6df24e47b8a5, x3: 6}
- name: a frame restore as a condition's left, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xb273f3b2bc940d84, a5: 0xa23c9fccbb252185, a6: 0xb0d307e22dae13f4, a7: 0xbed00f3e33f1cd3c, memory: {0x408: 840d94bcb2f373b2, 0x448: 852125bbcc9f3ca2, 0x488: f413ae2de207d3b0, 0x4c8: 3ccdf1333e0fd0be}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a0, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a1, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, a6
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a7
    C.BSTOP
  expect: {tpc: 0x430, sp: 0x4d0, a0: 0xb273f3b2bc940d84, a1: 0xa23c9fccbb252185, a2: 0xb0d307e22dae13f4, a3: 0xbed00f3e33f1cd3c, x3: 4}
- name: a frame restore as a condition's right, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb5ca3d53d909aabb, a2: -91, a3: 0xaecf9727f73b2b46, a4: -91, a5: 0xa9aa4f91cd43a334, a6: -91, a7: 0xa223e161827dc7c0, memory: {0x408: bbaa09d9533dcab5, 0x448: 462b3bf72797cfae, 0x488: 34a343cd914faaa9, 0x4c8: c0c77d8261e123a2}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART COND, 128
    setc.ne a1, a0
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a2
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART COND, 128
    setc.eq a5, a4
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART COND, 128
    setc.eq a7, a6
    C.BSTOP
  expect: {tpc: 0x436, sp: 0x4d0, a0: 0xb5ca3d53d909aabb, a2: 0xaecf9727f73b2b46, a4: 0xa9aa4f91cd43a334, a6: 0xa223e161827dc7c0, x3: 6}
- name: a frame restore as a condition's right, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xb4bd17c107679445, a5: 0xba7cc9d11c8f2e4c, a6: 0xab908033d9eb43a2, a7: 0xbdc2125a0c0eba68, memory: {0x408: 45946707c117bdb4, 0x448: 4c2e8f1cd1c97cba, 0x488: a243ebd9338090ab, 0x4c8: 68ba0e0c5a12c2bd}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a5, a1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a7, a3
    C.BSTOP
  expect: {tpc: 0x430, sp: 0x4d0, a0: 0xb4bd17c107679445, a1: 0xba7cc9d11c8f2e4c, a2: 0xab908033d9eb43a2, a3: 0xbdc2125a0c0eba68, x3: 4}
- name: a frame restore as a bundle's target, at 1 to 4
  given: {sp: 0x400, a0: 0x300, a2: 0x410, a4: 0x51c, a6: 0x62e, memory: {0x408: 0a02, 0x448: 1603, 0x488: 2804, 0x4c8: 3205}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART DIRECT, 128
    c.setc.tgt a2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART DIRECT, 128
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a7
    C.BSTOP
  expect: {tpc: 0x53a, sp: 0x4d0, a0: 0x20a, a1: 0x20c, a2: 0x316, a3: 0x318, a4: 0x428, a5: 0x42a, a6: 0x532, a7: 0x534, x3: 6}
- name: a frame restore as a bundle's target, at 5 to 8
  given: {sp: 0x400, a0: 0x300, a2: 0x40e, a4: 0x51c, a6: 0x624, memory: {0x408: 0802, 0x448: 1603, 0x488: 1e04, 0x4c8: 2805}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*4
    C.BSTART DIRECT, 128
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*5
    C.BSTART DIRECT, 128
    c.setc.tgt a2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*6
    C.BSTART DIRECT, 128
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*7
    C.BSTART DIRECT, 128
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a7
    C.BSTOP
  expect: {tpc: 0x530, sp: 0x4d0, a0: 0x208, a1: 0x20a, a2: 0x316, a3: 0x318, a4: 0x41e, a5: 0x420, a6: 0x528, a7: 0x52a, x3: 22}
- name: a frame restore as a jump's target, at 1 to 4
  given: {sp: 0x400, a0: 0x300, a2: 0x406, a4: 0x512, a6: 0x61c, memory: {0x408: 0202, 0x448: 0e03, 0x488: 1804, 0x4c8: 2405}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    jr a0, 0
    addtpc 0, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    jr a2, 0
    addtpc 0, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    jr a4, 0
    addtpc 0, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    jr a6, 0
    addtpc 0, ->a7
    C.BSTOP
  expect: {tpc: 0x52a, sp: 0x4d0, a0: 0x202, a1: 0x202, a2: 0x30e, a3: 0x30e, a4: 0x418, a5: 0x418, a6: 0x524, a7: 0x524, x3: 6}
- name: a frame restore as a jump's target, at 5 to 8
  given: {sp: 0x400, a0: 0x300, a2: 0x408, a4: 0x516, a6: 0x622, memory: {0x408: 0402, 0x448: 1203, 0x488: 1e04, 0x4c8: 2c05}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*5
    jr a2, 0
    addtpc 0, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*6
    jr a4, 0
    addtpc 0, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*7
    jr a6, 0
    addtpc 0, ->a7
    C.BSTOP
  expect: {tpc: 0x532, sp: 0x4d0, a0: 0x204, a1: 0x204, a2: 0x312, a3: 0x312, a4: 0x41e, a5: 0x41e, a6: 0x52c, a7: 0x52c, x3: 22}
- name: a frame restore as a system register's value, at 1 to 4
  given: {sp: 0x400, a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 73ad80c86a882cbb, 0x448: abfd66d24bdbe7b2, 0x488: 66e9bf8cb2e63fa2, 0x4c8: f7618c504f9956a3}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART.SYS FALL
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTART.SYS FALL
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xbb2c886ac880ad73, a1: 0xbb2c886ac880ad73, a2: 0xb2e7db4bd266fdab, a3: 0xb2e7db4bd266fdab, a4: 0xa23fe6b28cbfe966, a5: 0xa23fe6b28cbfe966, a6: 0xa356994f508c61f7, a7: 0xa356994f508c61f7, x3: 6}
- name: a frame restore as a system register's value, at 5 to 8
  given: {sp: 0x400, a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: afa70077fadd74b9, 0x448: e0aa4d781ee511a8, 0x488: 67d7a09c77e639a7, 0x4c8: 7000a57b192c9aa8}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*4
    C.BSTART.SYS FALL
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*5
    C.BSTART.SYS FALL
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*6
    C.BSTART.SYS FALL
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    C.BSTOP
    FEXIT [a6 ~ a6], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*7
    C.BSTART.SYS FALL
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {sp: 0x4d0, a0: 0xb974ddfa7700a7af, a1: 0xb974ddfa7700a7af, a2: 0xa811e51e784daae0, a3: 0xa811e51e784daae0, a4: 0xa739e6779ca0d767, a5: 0xa739e6779ca0d767, a6: 0xa89a2c197ba50070, a7: 0xa89a2c197ba50070, x3: 22}
- name: a frame restore as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: e37f77d0251a79ad, 0x448: d94869678ba190b5, 0x488: 35324833be32d3b0, 0x4c8: 73e38ab4dd2f36b9}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FENTRY [x3 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 80
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    FEXIT [a2 ~ a2], sp!, 80
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    FEXIT [a3 ~ a3], sp!, 80
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
  expect: {sp: 0x4c0, a0: 0xad791a25d0777fe3, a1: 0xb590a18b676948d9, a2: 0xb0d332be33483235, a3: 0xb9362fddb48ae373, x3: 6, memory: {0x400: e37f77d0251a79ad 0000000000000000, 0x440: d94869678ba190b5 e37f77d0251a79ad, 0x480: 35324833be32d3b0 d94869678ba190b5, 0x4c0: 73e38ab4dd2f36b9 35324833be32d3b0}}
- name: a frame restore as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 2e1fea0ef49e20b6, 0x448: b324162393215bab, 0x488: ef317b726f568ba5, 0x4c8: 2faf3aa95f120cb1}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
  expect: {sp: 0x490, a0: 0xb6209ef40eea1f2e, a1: 0xab5b2193231624b3, a2: 0xa58b566f727b31ef, a3: 0xb10c125fa93aaf2f, x3: 4, memory: {0x490: 2faf3aa95f120cb1 ef317b726f568ba5 ef317b726f568ba5 b324162393215bab b324162393215bab 2e1fea0ef49e20b6 2e1fea0ef49e20b6 0100000000000000}}
- name: a frame restore as a copy's destination, at 1 to 4
  given: {sp: 0x400, a0: 0xb08, a1: 0x480, a2: 3, a3: 0xb08, a4: 0x540, a5: 0xb08, a6: 0x600, a7: 0xb08, s0: 0x6c0, memory: {0x400: 8339, 0x449: 04, 0x480: d56969d39dcd51ff, 0x4c0: 671b, 0x508: c004, 0x540: 715ff115ed6fa981, 0x580: 01f3, 0x5c8: 8005, 0x600: f3d7bbe5c9eb75d1, 0x640: 7d89, 0x688: 4006, 0x6c0: 392fd9bd713d0b17}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    MCOPY [a0, a1, a2]
    FEXIT [a3 ~ a3], sp!, 192
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, a4, a2]
    FEXIT [a5 ~ a5], sp!, 192
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a5, a6, a2]
    FEXIT [a7 ~ a7], sp!, 192
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [a7, s0, a2]
  expect: {sp: 0x690, a0: 0x400, a3: 0x4c0, a5: 0x580, a7: 0x640, x3: 6, memory: {0x400: d56969, 0x4c0: 715ff1, 0x580: f3d7bb, 0x640: 392fd9}}
- name: a frame restore as a copy's destination, at 5 to 8
  given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 0x600, a5: 3, a6: 0x640, a7: 0x680, s0: 0x6c0, memory: {0x400: 53b6, 0x449: 04, 0x480: 6ba2, 0x4c8: 8004, 0x500: 9b4c, 0x549: 05, 0x580: af4b, 0x5c8: 8005, 0x600: cf4b83cbab1b75b7, 0x640: 3dbf6d5db175bf61, 0x680: 97a99bd14d631f69, 0x6c0: 83d755f3199dc355}}
  run: |
    FEXIT [a0 ~ a0], sp!, 80
    FEXIT [a1 ~ a1], sp!, 128
    FEXIT [a2 ~ a2], sp!, 128
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, a4, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a1, a6, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a2, a7, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s0, a5]
  expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, x3: 4, memory: {0x400: cf4b83, 0x480: 3dbf6d, 0x500: 97a99b, 0x580: 83d755}}
- name: a frame restore as a fill's value, at 1 to 4
  given: {sp: 0x400, a1: 0x440, a2: 3, a4: 0x4c0, a6: 0x540, s0: 0x5c0, memory: {0x408: 04, 0x488: 02, 0x508: 05, 0x588: 02}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    MSET [a1, a0, a2]
    FEXIT [a3 ~ a3], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a4, a3, a2]
    FEXIT [a5 ~ a5], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [a6, a5, a2]
    FEXIT [a7 ~ a7], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s0, a7, a2]
  expect: {sp: 0x590, a0: 4, a3: 2, a5: 5, a7: 2, x3: 6, memory: {0x440: 040404, 0x4c0: 020202, 0x540: 050505, 0x5c0: 020202}}
- name: a frame restore as a fill's value, at 5 to 8
  given: {sp: 0x400, a4: 0x500, a5: 3, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: 07, 0x448: 02, 0x488: 06, 0x4c8: 04}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a4, a0, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a1, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a2, a5]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s0, a3, a5]
  expect: {sp: 0x4d0, a0: 7, a1: 2, a2: 6, a3: 4, x3: 4, memory: {0x500: 070707, 0x540: 020202, 0x580: 060606, 0x5c0: 040404}}
- name: a frame restore as a copy's length, at 1 to 4
  given: {sp: 0x400, a1: 0x440, a2: 0x480, a4: 0x500, a5: 0x540, a7: 0x5c0, s0: 0x600, s2: 0x680, s3: 0x6c0, memory: {0x408: 02, 0x480: 8b7b43814da17de7, 0x4c8: 05, 0x540: 39a32f0527d3a7e5, 0x588: 03, 0x600: 39814fb315491f19, 0x648: 04, 0x6c0: dbb5f9fb7d87e7c7}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    MCOPY [a1, a2, a0]
    FEXIT [a3 ~ a3], sp!, 192
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a5, a3]
    FEXIT [a6 ~ a6], sp!, 192
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s0, a6]
    FEXIT [s1 ~ s1], sp!, 192
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s3, s1]
  expect: {sp: 0x650, a0: 2, a3: 5, a6: 3, s1: 4, x3: 6, memory: {0x440: 8b7b, 0x500: 39a32f0527, 0x5c0: 39814f, 0x680: dbb5f9fb}}
- name: a frame restore as a copy's length, at 5 to 8
  given: {sp: 0x400, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, s0: 0x600, s1: 0x640, s2: 0x680, s3: 0x6c0, memory: {0x408: 03, 0x448: 03, 0x488: 02, 0x4c8: 06, 0x540: fb355b2f0353edf9, 0x5c0: 4d0737f30b0929c7, 0x640: cf55f595b92fb52b, 0x6c0: e5cda93b6f41ad33}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a5, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a3]
  expect: {sp: 0x4d0, a0: 3, a1: 3, a2: 2, a3: 6, x3: 4, memory: {0x500: fb355b, 0x580: 4d0737, 0x600: cf55, 0x680: e5cda93b6f41}}
- name: a frame restore as a dimension, at 1 to 4
  given: {sp: 0x400, a1: 3, memory: {0x408: 07, 0x448: 03, 0x488: 04, 0x4c8: 03}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a4 ~ a4], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    sp: 0x4d0
    a0: 7
    a2: 3
    a3: 4
    a4: 3
    x3: 6
    tiles:
      T#1: U8 valid=1x7 repeat | 3
      T#2: U8 shape=16x8 | 3 3 3
      T#3: U8 shape=16x8 | 3*4
      T#4: U8 shape=16x8 | 3 3 3
- name: a frame restore as a dimension, at 5 to 8
  given: {sp: 0x400, a4: 3, memory: {0x408: 06, 0x448: 06, 0x488: 03, 0x4c8: 06}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a1, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {sp: 0x4d0, a0: 6, a1: 6, a2: 3, a3: 6, x3: 4, tiles: {T#1: U8 | 3*6, T#2: U8 | 3*6, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 | 3*6}}
- name: a frame restore as a tile's scalar, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: e9dc510af633b7ae, 0x448: 21d6bd752d696ea0, 0x488: f0eea08659dfadb3, 0x4c8: 9fcce48f3c55e3b6}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a1 ~ a1], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a2 ~ a2], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    sp: 0x4d0
    a0: 0xaeb733f60a51dce9
    a1: 0xa06e692d75bdd621
    a2: 0xb3addf5986a0eef0
    a3: 0xb6e3553c8fe4cc9f
    x3: 6
    tiles:
      T#1: U32 | 0x0a51dce9 | 0x0a51dce9
      T#2: U32 | 0x75bdd621 | 0x75bdd621
      T#3: U32 | 0x86a0eef0 | 0x86a0eef0
      T#4: U32 | 0x8fe4cc9f | 0x8fe4cc9f
- name: a frame restore as a tile's scalar, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 70c91139de5034aa, 0x448: 668516484c20f4ab, 0x488: f0d7becae1aa8cb4, 0x4c8: ae8c7a28651cc7b2}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    sp: 0x4d0
    a0: 0xaa3450de3911c970
    a1: 0xabf4204c48168566
    a2: 0xb48caae1cabed7f0
    a3: 0xb2c71c65287a8cae
    x3: 4
    tiles:
      T#1: U32 | 0x3911c970 | 0x3911c970
      T#2: U32 | 0x48168566 | 0x48168566
      T#3: U32 | 0xcabed7f0 | 0xcabed7f0
      T#4: U32 | 0x287a8cae | 0x287a8cae
- name: a frame restore as a tile's stride, at 1 to 4
  given: {sp: 0x400, a1: 0x440, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x408: 04, 0x440: 5dbd9573e9b17fe9, 0x488: 07, 0x4c0: eb811f01eddfe5c5, 0x508: 05, 0x540: 13499539e7975fcb, 0x588: 05, 0x5c0: 594ddf4f3539bf2f}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a2 ~ a2], sp!, 128
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a4 ~ a4], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    FEXIT [a6 ~ a6], sp!, 128
    C.BSTART.STD FALL
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {sp: 0x590, a0: 4, a2: 7, a4: 5, a6: 5, x3: 6, tiles: {T#1: U8 | 93 | 233, T#2: U8 | 235 | 197, T#3: U8 | 19 | 151, T#4: U8 | 89 | 57}}
- name: a frame restore as a tile's stride, at 5 to 8
  given: {sp: 0x400, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 03, 0x448: 02, 0x488: 06, 0x4c8: 02, 0x500: 0f5bdd7d4f5f8bcf, 0x540: 0f1d910167d36f35, 0x580: 65692d43e52d33b7, 0x5c0: 0f1bd7fda15f55c5}}
  run: |
    FEXIT [a0 ~ a0], sp!, 16
    FEXIT [a1 ~ a1], sp!, 64
    FEXIT [a2 ~ a2], sp!, 64
    FEXIT [a3 ~ a3], sp!, 64
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {sp: 0x4d0, a0: 3, a1: 2, a2: 6, a3: 2, x3: 4, tiles: {T#1: U8 | 15 | 125, T#2: U8 | 15 | 145, T#3: U8 | 101 | 51, T#4: U8 | 15 | 215}}
