id: AVS-PROGRAM-READ-AFTER-WRITE-001
summary: "PROGRAM: after arithmetic"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a sum as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x8707e8c51, a2: 3, a4: -91, a5: 0x7588b0cb6, a7: -91, s0: 0x822fd68b1, s2: -91, s3: 0x993fbc2c9}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      add a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x8707e8c56, a3: 0x8707e8c59, a4: 0x7588b0cbb, a6: 0x7588b0cbe, a7: 0x822fd68b6, s1: 0x822fd68b9, s2: 0x993fbc2ce, s4: 0x993fbc2d1, x3: 6}
  - name: a sum as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xe034921cd, a2: -91, a3: 0xc97c8ff24, a4: -91, a5: 0x9726d61f2, a6: -91, a7: 0xe81b846d0, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xe034921d2, a2: 0xc97c8ff29, a4: 0x9726d61f7, a6: 0xe81b846d5, s1: 0xe034921d5, s2: 0xc97c8ff2c, s3: 0x9726d61fa, s4: 0xe81b846d8, x3: 4}
  - name: a sum as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0xf320bf55b, a2: 3, a4: -91, a5: 0x512d6a174, a7: -91, s0: 0xf7060d405, s2: -91, s3: 0xb29193478}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf320bf560, a3: 0xf320bf563, a4: 0x512d6a179, a6: 0x512d6a17c, a7: 0xf7060d40a, s1: 0xf7060d40d, s2: 0xb2919347d, s4: 0xb29193480, x3: 79}
  - name: a sum as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0xc10c7724e, a2: 3, a4: -91, a5: 0xd1e357a95, a7: -91, s0: 0xd0721c0d2, s2: -91, s3: 0x21536597b}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sub a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc10c77253, a3: 0xfffffff3ef388db0, a4: 0xd1e357a9a, a6: 0xfffffff2e1ca8569, a7: 0xd0721c0d7, s1: 0xfffffff2f8de3f2c, s2: 0x215365980, s4: 0xfffffffdeac9a683, x3: 6}
  - name: a sum as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0xba737a863, a2: -91, a3: 0xaee335751, a4: -91, a5: 0x6cbe12053, a6: -91, a7: 0x6c47879ff, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xba737a868, a2: 0xaee335756, a4: 0x6cbe12058, a6: 0x6c4787a04, s1: 0xfffffff458c8579b, s2: 0xfffffff511cca8ad, s3: 0xfffffff9341edfab, s4: 0xfffffff93b8785ff, x3: 4}
  - name: a sum as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x34d5564c0, a2: 3, a4: -91, a5: 0xa5ae67e33, a7: -91, s0: 0xe6789431c, s2: -91, s3: 0x3f5a9e709}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sll a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x34d5564c5, a3: 0x1a6aab2628, a4: 0xa5ae67e38, a6: 0x52d733f1c0, a7: 0xe67894321, s1: 0x733c4a1908, s2: 0x3f5a9e70e, s4: 0x1fad4f3870, x3: 6}
  - name: a sum as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x7da98caa5, a2: -91, a3: 0x47709a81d, a4: -91, a5: 0x8dc3a7378, a6: -91, a7: 0xcdedcb404, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x7da98caaa, a2: 0x47709a822, a4: 0x8dc3a737d, a6: 0xcdedcb409, s1: 0x3ed4c65550, s2: 0x23b84d4110, s3: 0x46e1d39be8, s4: 0x66f6e5a048, x3: 4}
  - name: a sum as a shift amount, at 1 to 4
    given: {a1: -3, a2: 3, a5: -1, s0: 1}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sll a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      addi s0, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s3
      C.BSTOP
    expect: {a0: 2, a3: 12, a4: 4, a6: 48, a7: 6, s1: 0xc0, s2: 6, s3: 0xc0, x3: 6}
  - name: a sum as a shift amount, at 5 to 8
    given: {a1: -3, a3: 2, a5: -1, a7: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a3, 5, ->a6
      addi x3, 1, ->x3
      sll a7, a0, ->s0
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      addi x3, 1, ->x3
      sll a7, a4, ->s2
      addi x3, 1, ->x3
      sll a7, a6, ->s3
      C.BSTOP
    expect: {a0: 2, a2: 7, a4: 4, a6: 7, s0: 12, s1: 0x180, s2: 48, s3: 0x180, x3: 4}
  - name: a sum as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x30b023e2b, a3: -91, a4: 0xcafc00f9b, a6: -91, a7: 0xe91c38a6c, s1: -91, s2: 0xe5e1e4418}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      bxu a0, 0, 48, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x30b023e30, a2: 0x30b023e30, a3: 0xcafc00fa0, a5: 0xcafc00fa0, a6: 0xe91c38a71, s0: 0xe91c38a71, s1: 0xe5e1e441d, s3: 0xe5e1e441d, x3: 6}
  - name: a sum as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x57021293e, a2: -91, a3: 0x1f00ecc43, a4: -91, a5: 0xe81a58450, a6: -91, a7: 0x2a1f63ea7}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x570212943, a2: 0x1f00ecc48, a4: 0xe81a58455, a6: 0x2a1f63eac, s0: 0x570212943, s1: 0x1f00ecc48, s2: 0xe81a58455, s3: 0x2a1f63eac, x3: 4}
  - name: a sum as a predicate, at 1 to 4
    given: {a1: 1, a2: 3, a5: -3, s2: 2}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      csel a0, a2, zero, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      addi zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 2, a6: 3, a7: 5, s0: 3, s1: 7, s3: 3, x3: 6}
  - name: a sum as a predicate, at 5 to 8
    given: {a1: 1, a3: -1, a6: 2, a7: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a1, 5, ->a4
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a0, a7, zero, ->s0
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      addi x3, 1, ->x3
      csel a4, a7, zero, ->s2
      addi x3, 1, ->x3
      csel a5, a7, zero, ->s3
      C.BSTOP
    expect: {a0: 6, a2: 4, a4: 6, a5: 7, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a sum as a false predicate, at 1 to 4
    given: {a0: 5, a1: -5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      csel a0, a2, a3, ->a4
      addi a1, 5, ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, a3, ->s0
      addi a1, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, a3, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a sum as a false predicate, at 5 to 8
    given: {a0: 5, a1: -5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a2
      addi a1, 5, ->a3
      addi a1, 5, ->a4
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
  - name: a sum as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xbe797e872, a2: 3, a4: -91, a5: 0xe96382943, a7: -91, s0: 0x8be3607c5, s2: -91, s3: 0x8110be059}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      csel a2, a0, zero, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xbe797e877, a3: 0xbe797e877, a4: 0xe96382948, a6: 0xe96382948, a7: 0x8be3607ca, s1: 0x8be3607ca, s2: 0x8110be05e, s4: 0x8110be05e, x3: 6}
  - name: a sum as a true choice, at 5 to 8
    given: {a0: -91, a1: 0xe8f4eee7d, a2: -91, a3: 0x6b47b1f3f, a4: -91, a5: 0xae8b59d5c, a6: -91, a7: 0xe8f1d6245, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0xe8f4eee82, a2: 0x6b47b1f44, a4: 0xae8b59d61, a6: 0xe8f1d624a, s1: 0xe8f4eee82, s2: 0x6b47b1f44, s3: 0xae8b59d61, s4: 0xe8f1d624a, x3: 4}
  - name: a sum as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x5ee53caec, a2: 3, a4: -91, a5: 0xb0756f24b, a7: -91, s0: 0x1f9de875d, s2: -91, s3: 0x218bf6266}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      csel zero, a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x5ee53caf1, a3: 0x5ee53caf1, a4: 0xb0756f250, a6: 0xb0756f250, a7: 0x1f9de8762, s1: 0x1f9de8762, s2: 0x218bf626b, s4: 0x218bf626b, x3: 6}
  - name: a sum as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x714fbc818, a2: -91, a3: 0x9ec71de2b, a4: -91, a5: 0x2b6e915db, a6: -91, a7: 0x18a9c7512, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x714fbc81d, a2: 0x9ec71de30, a4: 0x2b6e915e0, a6: 0x18a9c7517, s1: 0x714fbc81d, s2: 0x9ec71de30, s3: 0x2b6e915e0, s4: 0x18a9c7517, x3: 4}
  - name: a sum as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x2bd12a9d3, a2: 0x2bd12a9d8, a4: -91, a5: 0xf9a9e35ab, a6: 0xf9a9e35b0, s0: -91, s1: 0xc61dd4008, s2: 0xc61dd400d, s4: -91, s5: 0x7faa500e0, s6: 0x7faa500e5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      cmp.eq a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      addi s1, 5, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      addi s5, 5, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x2bd12a9d8, a3: 1, a4: 0xf9a9e35b0, a7: 1, s0: 0xc61dd400d, s3: 1, s4: 0x7faa500e5, s7: 1, x3: 6}
  - name: a sum as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0xca975898c, a2: -91, a3: 0xb05bc37fd, a4: -91, a5: 0xe2b71fad3, a6: -91, a7: 0xbe09c0783, s0: 0xca9758991, s2: 0xb05bc3802, s4: 0xe2b71fad8, s6: 0xbe09c0788}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0xca9758991, a2: 0xb05bc3802, a4: 0xe2b71fad8, a6: 0xbe09c0788, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a sum as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0xfb87adf45, a2: 0xfb87adf4a, a4: -91, a5: 0x7ca123409, a6: 0x7ca12340e, s0: -91, s1: 0x410af81fa, s2: 0x410af81ff, s4: -91, s5: 0x7043b2bb9, s6: 0x7043b2bbe}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      cmp.eq a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      addi s1, 5, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      addi s5, 5, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0xfb87adf4a, a3: 1, a4: 0x7ca12340e, a7: 1, s0: 0x410af81ff, s3: 1, s4: 0x7043b2bbe, s7: 1, x3: 6}
  - name: a sum as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x86e656a66, a2: -91, a3: 0xc8133a9de, a4: -91, a5: 0x3ff43c41f, a6: -91, a7: 0x6dfe955a6, s0: 0x86e656a6b, s2: 0xc8133a9e3, s4: 0x3ff43c424, s6: 0x6dfe955ab}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0x86e656a6b, a2: 0xc8133a9e3, a4: 0x3ff43c424, a6: 0x6dfe955ab, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a sum as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0xfcd4d891f, a2: 3, a4: -91, a5: 0x743583311, a7: -91, s0: 0xd5c77750b, s2: -91, s3: 0x12a09cac6}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      mul a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xfcd4d8924, a3: 0x2f67e89b6c, a4: 0x743583316, a6: 0x15ca089942, a7: 0xd5c777510, s1: 0x2815665f30, s2: 0x12a09cacb, s4: 0x37e1d6061, x3: 6}
  - name: a sum as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x803fca281, a2: -91, a3: 0x4b85f920c, a4: -91, a5: 0x9dd1108ae, a6: -91, a7: 0x11e48f066, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x803fca286, a2: 0x4b85f9211, a4: 0x9dd1108b3, a6: 0x11e48f06b, s1: 0x180bf5e792, s2: 0xe291eb633, s3: 0x1d97331a19, s4: 0x35adad141, x3: 4}
  - name: a sum as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x329534e8c, a2: 3, a4: -91, a5: 0x6b4b25a98, a7: -91, s0: 0x747176cdf, s2: -91, s3: 0x676a934e9}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      mul a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x329534e91, a3: 0x97bf9ebb3, a4: 0x6b4b25a9d, a6: 0x141e170fd7, a7: 0x747176ce4, s1: 0x15d54646ac, s2: 0x676a934ee, s4: 0x1363fb9eca, x3: 6}
  - name: a sum as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0xf2122564f, a2: -91, a3: 0xdc39f8800, a4: -91, a5: 0xd7cccd16e, a6: -91, a7: 0xbf4ff1847, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xf21225654, a2: 0xdc39f8805, a4: 0xd7cccd173, a6: 0xbf4ff184c, s1: 0x2d636702fc, s2: 0x294ade980f, s3: 0x2876667459, s4: 0x23defd48e4, x3: 4}
  - name: a sum as an addend, at 1 to 4
    given: {a0: -91, a1: 0x9b4accdf9, a2: 3, a4: -91, a5: 0x99ce10bb7, a7: -91, s0: 0xa3eb4dc99, s2: -91, s3: 0x624270fe5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      madd a2, a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x9b4accdfe, a3: 0x9b4acce07, a4: 0x99ce10bbc, a6: 0x99ce10bc5, a7: 0xa3eb4dc9e, s1: 0xa3eb4dca7, s2: 0x624270fea, s4: 0x624270ff3, x3: 6}
  - name: a sum as an addend, at 5 to 8
    given: {a0: -91, a1: 0xf3feed5c4, a2: -91, a3: 0x9fd84daf1, a4: -91, a5: 0x5b340507b, a6: -91, a7: 0x177e855a7, s0: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xf3feed5c9, a2: 0x9fd84daf6, a4: 0x5b3405080, a6: 0x177e855ac, s1: 0xf3feed5d2, s2: 0x9fd84daff, s3: 0x5b3405089, s4: 0x177e855b5, x3: 4}
  - name: a sum as a dividend, at 1 to 4
    given: {a0: -91, a1: 0xe9859cdf8, a2: 0xfff1, a4: -91, a5: 0x99bdc8acd, a7: -91, s0: 0x2f9f4fbad, s2: -91, s3: 0xf90e80dd2}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      rem a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xe9859cdfd, a3: 0xc809, a4: 0x99bdc8ad2, a6: 0xb526, a7: 0x2f9f4fbb2, s1: 0xa3a1, s2: 0xf90e80dd7, s4: 0x9916, x3: 6}
  - name: a sum as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x253cc9970, a2: -91, a3: 0xbaa175385, a4: -91, a5: 0xa84409db6, a6: -91, a7: 0x67ce0fe84, s0: 0xfff1}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x253cc9975, a2: 0xbaa17538a, a4: 0xa84409dbb, a6: 0x67ce0fe89, s1: 0x8476, s2: 0x5524, s3: 0x66bd, s4: 0x5567, x3: 4}
  - name: a sum as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xc37ec7310, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x548167120, a7: -91, s0: 0x2193199c5, s2: -91, s3: 0x28041ec8b}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      div a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc37ec7315, a3: 0xfffffffffffff587, a4: 0x548167125, a6: 0xffffffffffffe7c4, a7: 0x2193199ca, s1: 0xffffffffffffc301, s2: 0x28041ec90, s4: 0xffffffffffffccd3, x3: 6}
  - name: a sum as a divisor, at 5 to 8
    given: {a0: -91, a1: 0xb6a2bd8a3, a2: -91, a3: 0x558b3747c, a4: -91, a5: 0xd07753227, a6: -91, a7: 0x60be7f691, s0: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xb6a2bd8a8, a2: 0x558b37481, a4: 0xd0775322c, a6: 0x60be7f696, s1: 0xfffffffffffff4ca, s2: 0xffffffffffffe810, s3: 0xfffffffffffff62e, s4: 0xffffffffffffead5, x3: 4}
  - name: a sum as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x3fb, a3: 0xb08, a4: 0x43b, a6: 0xb08, a7: 0x47b, s1: 0xb08, s2: 0x4bb, memory: {0x400: 3d19, 0x440: 27b1, 0x480: 33d1, 0x4c0: e75b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      ldi [a0, 0], ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x193d, a3: 0x440, a5: 0xb127, a6: 0x480, s0: 0xd133, s1: 0x4c0, s3: 0x5be7, x3: 6}
  - name: a sum as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, memory: {0x400: 879a, 0x440: 9b3c, 0x480: 279c, 0x4c0: 8ba9}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0x9a87, s1: 0x3c9b, s2: 0x9c27, s3: 0xa98b, x3: 4}
  - name: a sum as a load's index, at 1 to 4
    given: {a1: 0x400, a4: -3, a5: 0x440, s0: 0x480, s3: -1, s4: 0x4c0, memory: {0x400: 439b0beb335dab4f, 0x440: 97ff29f17707cdb5, 0x480: b503690bb9f76ba1, 0x4c0: 05cda78dfdf7f3b7}}
    run: |
      C.BSTART.STD FALL
      addi zero, 5, ->a0
      lbu [a1, a0], ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      lbu [a5, a3], ->a6
      addi zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s0, a7], ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s4, s2], ->s5
      C.BSTOP
    expect: {a0: 5, a2: 93, a3: 2, a6: 41, a7: 5, s1: 0xf7, s2: 4, s5: 0xfd, x3: 6}
  - name: a sum as a load's index, at 5 to 8
    given: {a1: -1, a3: 2, a5: -3, a7: 1, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: c3619fabd949c399, 0x440: fd41e3c5374d3f4f, 0x480: 192fcf398fab2f67, 0x4c0: 916939e5ffc7cdfd}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 4, a2: 7, a4: 2, a6: 6, s1: 0xd9, s3: 79, s5: 0xcf, s7: 0xcd, x3: 4}
  - name: a sum as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x55e110b58, a2: 0x400, a3: -91, a4: 0x7874b5f6a, a5: 0x440, a6: -91, a7: 0xcc9f0a6ca, s0: 0x480, s1: -91, s2: 0x545d0d2ae, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sdi a0, [a2, 0]
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x55e110b5d, a3: 0x7874b5f6f, a6: 0xcc9f0a6cf, s1: 0x545d0d2b3, x3: 6, memory: {0x400: 5d0b115e05, 0x440: 6f5f4b8707, 0x480: cfa6f0c90c, 0x4c0: b3d2d04505}}
  - name: a sum as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x4c69f8245, a2: -91, a3: 0xe6e885261, a4: -91, a5: 0x85b3b1125, a6: -91, a7: 0x49c8398c2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x4c69f824a, a2: 0xe6e885266, a4: 0x85b3b112a, a6: 0x49c8398c7, x3: 4, memory: {0x400: 4a829fc604, 0x440: 6652886e0e, 0x480: 2a113b5b08, 0x4c0: c798839c04}}
  - name: a sum as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0xb522eb679, a2: 3, a3: 0x400, a4: -91, a5: 0xb09130d04, a6: 0x440, a7: -91, s0: 0x5f91a68a0, s1: 0x480, s2: -91, s3: 0x7b04a679f, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      hl.sdip a2, a0, [a3, 0]
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xb522eb67e, a4: 0xb09130d09, a7: 0x5f91a68a5, s2: 0x7b04a67a4, x3: 6, memory: {0x400: 0300000000000000 7eb62e520b, 0x440: 0300000000000000 090d13090b, 0x480: 0300000000000000 a5681af905, 0x4c0: 0300000000000000 a4674ab007}}
  - name: a sum as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xc9e800ba7, a2: -91, a3: 0xcc0ed428c, a4: -91, a5: 0x7710c8b33, a6: -91, a7: 0x8851090d8, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0xc9e800bac, a2: 0xcc0ed4291, a4: 0x7710c8b38, a6: 0x8851090dd, x3: 4, memory: {0x400: 0300000000000000 ac0b809e0c, 0x440: 0300000000000000 9142edc00c, 0x480: 0300000000000000 388b0c7107, 0x4c0: 0300000000000000 dd90108508}}
  - name: a sum as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x3fb, a2: 3, a3: 0xb08, a4: 0x43b, a5: 0xb08, a6: 0x47b, a7: 0xb08, s0: 0x4bb, memory: {0x400: 2721, 0x440: 3d9d, 0x480: 433c, 0x4c0: 53ad}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sdi a2, [a0, 1]
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a sum as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 3, memory: {0x400: 0bf0, 0x440: 5707, 0x480: a534, 0x4c0: 3b8b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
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
  - name: a sum as a store's index, at 1 to 4
    given: {a1: 1, a2: 3, a3: 0x400, a5: -2, a6: 0x440, s0: 2, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sb a2, [a3, a0]
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      addi s0, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s3, s2]
      C.BSTOP
    expect: {a0: 6, a4: 3, a7: 7, s2: 7, x3: 6, memory: {0x406: 03, 0x443: 03, 0x487: 03, 0x4c7: 03}}
  - name: a sum as a store's index, at 5 to 8
    given: {a1: 1, a3: -3, a6: 3, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi zero, 5, ->a4
      addi zero, 5, ->a5
      addi x3, 1, ->x3
      sb a6, [a7, a0]
      addi x3, 1, ->x3
      sb a6, [s0, a2]
      addi x3, 1, ->x3
      sb a6, [s1, a4]
      addi x3, 1, ->x3
      sb a6, [s2, a5]
      C.BSTOP
    expect: {a0: 6, a2: 2, a4: 5, a5: 5, x3: 4, memory: {0x406: 03, 0x442: 03, 0x485: 03, 0x4c5: 03}}
  - name: a sum as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x3fb, a2: 3, a4: 0xb08, a5: 0x43b, a7: 0xb08, s0: 0x47b, s2: 0xb08, s3: 0x4bb, memory: {0x400: 1b06, 0x440: 778f, 0x480: 531f, 0x4c0: fd74}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      ld.add [a0], a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x61b, a4: 0x440, a6: 0x8f77, a7: 0x480, s1: 0x1f53, s2: 0x4c0, s4: 0x74fd, x3: 6, memory: {0x400: 1e, 0x440: 7a, 0x480: 56, 0x4c0: 0075}}
  - name: a sum as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 3, memory: {0x400: f37b, 0x440: a725, 0x480: 1534, 0x4c0: c1ac}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0x7bf3, s2: 0x25a7, s3: 0x3415, s4: 0xacc1, x3: 4, memory: {0x400: f6, 0x440: aa, 0x480: 18, 0x4c0: c4}}
  - name: a sum as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x88942557b, a2: 0x400, a3: -91, a4: 0xa3d0618e6, a5: 0x440, a6: -91, a7: 0xa7a43d9b0, s0: 0x480, s1: -91, s2: 0x77d3efa67, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      sd.add [a2], a0
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x889425580, a3: 0xa3d0618eb, a6: 0xa7a43d9b5, s1: 0x77d3efa6c, x3: 6, memory: {0x400: 8055428908, 0x440: eb18063d0a, 0x480: b5d9437a0a, 0x4c0: 6cfa3e7d07}}
  - name: a sum as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xffc57e18e, a2: -91, a3: 0x9f27baa34, a4: -91, a5: 0x679b85073, a6: -91, a7: 0xb283b9cee, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0xffc57e193, a2: 0x9f27baa39, a4: 0x679b85078, a6: 0xb283b9cf3, x3: 4, memory: {0x400: 93e157fc0f, 0x440: 39aa7bf209, 0x480: 7850b87906, 0x4c0: f39c3b280b}}
  - name: a sum as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x43a437f52, a2: 0x400, a3: -91, a4: 0xed9c47690, a5: 0x440, a6: -91, a7: 0xe70d180b1, s0: 0x480, s1: -91, s2: 0x251032f3e, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      casd [a2], zero, a0, ->zero
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x43a437f57, a3: 0xed9c47695, a6: 0xe70d180b6, s1: 0x251032f43, x3: 6, memory: {0x400: 577f433a04, 0x440: 9576c4d90e, 0x480: b680d1700e, 0x4c0: 432f035102}}
  - name: a sum as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0xbd995654b, a2: -91, a3: 0xd06101353, a4: -91, a5: 0x96863a210, a6: -91, a7: 0x49212b35a, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0xbd9956550, a2: 0xd06101358, a4: 0x96863a215, a6: 0x49212b35f, x3: 4, memory: {0x400: 506595d90b, 0x440: 581310060d, 0x480: 15a2636809, 0x4c0: 5fb3129204}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91}
  cases:
  - name: a sum as a floating left, at 1 to 4
    given: {a1: 0x28d4d7452, a2: 3, a4: -91, a5: 0xed0d9409b, a7: -91, s0: 0xddd19bae3, s2: -91, s3: 0x5dfb29681}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      fadd.fd a0, a2, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x28d4d7457, a3: 0x28d4d745a, a4: 0xed0d940a0, a6: 0xed0d940a3, a7: 0xddd19bae8, s1: 0xddd19baeb, s2: 0x5dfb29686, s4: 0x5dfb29689, x3: 6}
  - name: a sum as a floating left, at 5 to 8
    given: {a1: 0xa2e55e36c, a2: -91, a3: 0xe35bb1742, a4: -91, a5: 0xdf201c934, a6: -91, a7: 0xc135688ce, s0: 3}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xa2e55e371, a2: 0xe35bb1747, a4: 0xdf201c939, a6: 0xc135688d3, s1: 0xa2e55e374, s2: 0xe35bb174a, s3: 0xdf201c93c, s4: 0xc135688d6, x3: 4}
  - name: a sum as a floating right, at 1 to 4
    given: {a1: 0xf8316477b, a2: 3, a4: -91, a5: 0x171f799dc, a7: -91, s0: 0xf139ca3ba, s2: -91, s3: 0x544ea10b7}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      fsub.fd a2, a0, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xf83164780, a3: 0x8000000f8316477d, a4: 0x171f799e1, a6: 0x8000000171f799de, a7: 0xf139ca3bf, s1: 0x8000000f139ca3bc, s2: 0x544ea10bc, s4: 0x8000000544ea10b9, x3: 6}
  - name: a sum as a floating right, at 5 to 8
    given: {a1: 0x3f13cf7a8, a2: -91, a3: 0x73109e2b2, a4: -91, a5: 0x55fe4c6fe, a6: -91, a7: 0xf1c2a9588, s0: 3}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x3f13cf7ad, a2: 0x73109e2b7, a4: 0x55fe4c703, a6: 0xf1c2a958d, s1: 0x80000003f13cf7aa, s2: 0x800000073109e2b4, s3: 0x800000055fe4c700, s4: 0x8000000f1c2a958a, x3: 4}
  - name: a sum as a floating addend, at 1 to 4
    given: {a1: 0x43c0e871f, a3: -91, a4: 0x8389f1fd8, a6: -91, a7: 0xff03746e4, s1: -91, s2: 0xf6d88ffbf}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      fmadd.fd zero, zero, a0, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x43c0e8724, a2: 0x43c0e8724, a3: 0x8389f1fdd, a5: 0x8389f1fdd, a6: 0xff03746e9, s0: 0xff03746e9, s1: 0xf6d88ffc4, s3: 0xf6d88ffc4, x3: 6}
  - name: a sum as a floating addend, at 5 to 8
    given: {a1: 0x64114a97e, a2: -91, a3: 0xb8464ac34, a4: -91, a5: 0xab1b259b4, a6: -91, a7: 0xd4bbcdd03}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0x64114a983, a2: 0xb8464ac39, a4: 0xab1b259b9, a6: 0xd4bbcdd08, s0: 0x64114a983, s1: 0xb8464ac39, s2: 0xab1b259b9, s3: 0xd4bbcdd08, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a sum as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0xcd2e65c82, a2: 0xcd2e65c87, a3: -91, a4: 0xd6840a9d3, a5: 0xd6840a9d8, a6: -91, a7: 0xaf7edcf90, s0: 0xaf7edcf95, s1: -91, s2: 0x8f24210d5, s3: 0x8f24210da}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      setc.eq a3, a5
      C.BSTOP
      C.BSTART COND, 128
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a6, s0
      C.BSTOP
      C.BSTART COND, 128
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, s3
      C.BSTOP
    expect: {tpc: 0x40c, a0: 0xcd2e65c87, a3: 0xd6840a9d8, a6: 0xaf7edcf95, s1: 0x8f24210da, x3: 6}
  - name: a sum as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x242838c40, a2: -91, a3: 0xca300e7f5, a4: -91, a5: 0xb5e749c8d, a6: -91, a7: 0x27d816b0b, s0: 0x242838c45, s1: 0xca300e7fa, s2: 0xb5e749c92, s3: 0x27d816b10}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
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
      setc.eq a4, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, s3
      C.BSTOP
    expect: {tpc: 0x336, a0: 0x242838c45, a2: 0xca300e7fa, a4: 0xb5e749c92, a6: 0x27d816b10, x3: 4}
  - name: a sum as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x8b89a08a9, a2: 0x8b89a08ae, a3: -91, a4: 0x958f1a148, a5: 0x958f1a14d, a6: -91, a7: 0xb5d7e15f8, s0: 0xb5d7e15fd, s1: -91, s2: 0x1c5e250aa, s3: 0x1c5e250af}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      setc.eq a5, a3
      C.BSTOP
      C.BSTART COND, 128
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s0, a6
      C.BSTOP
      C.BSTART COND, 128
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s3, s1
      C.BSTOP
    expect: {tpc: 0x238, a0: 0x8b89a08ae, a3: 0x958f1a14d, a6: 0xb5d7e15fd, s1: 0x1c5e250af, x3: 6}
  - name: a sum as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x79a32a7b7, a2: -91, a3: 0xb7c1a469b, a4: -91, a5: 0xd4cdfcc45, a6: -91, a7: 0x134022585, s0: 0x79a32a7bc, s1: 0xb7c1a46a0, s2: 0xd4cdfcc4a, s3: 0x13402258a}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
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
      setc.eq s2, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s3, a6
      C.BSTOP
    expect: {tpc: 0x512, a0: 0x79a32a7bc, a2: 0xb7c1a46a0, a4: 0xd4cdfcc4a, a6: 0x13402258a, x3: 4}
  - name: a sum as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x20b, a3: 0x418, a4: 0x31b, a6: 0x528, a7: 0x42f, s1: 0x63c, s2: 0x53b}
    run: |
      C.BSTART DIRECT, 128
      addi a1, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x210, a2: 0x212, a3: 0x320, a5: 0x322, a6: 0x434, s0: 0x436, s1: 0x540, s3: 0x542, x3: 6}
  - name: a sum as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x205, a3: 0x412, a4: 0x315, a6: 0x522, a7: 0x42b, s1: 0x638, s2: 0x535}
    run: |
      C.BSTART DIRECT, 128
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x20a, a2: 0x20c, a3: 0x31a, a5: 0x31c, a6: 0x430, s0: 0x432, s1: 0x53a, s3: 0x53c, x3: 22}
  - name: a sum as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x1ff, a3: 0x408, a4: 0x307, a6: 0x510, a7: 0x40d, s1: 0x616, s2: 0x519}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      jr a0, 0
      addtpc 0, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x524, a0: 0x204, a2: 0x204, a3: 0x30c, a5: 0x30c, a6: 0x412, s0: 0x412, s1: 0x51e, s3: 0x51e, x3: 6}
  - name: a sum as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x201, a3: 0x40a, a4: 0x309, a6: 0x512, a7: 0x415, s1: 0x61e, s2: 0x51b}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x206, a2: 0x206, a3: 0x30e, a5: 0x30e, a6: 0x41a, s0: 0x41a, s1: 0x520, s3: 0x520, x3: 22}
  - name: a sum as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x59bab1748, a3: -91, a4: 0x6b8a239a3, a6: -91, a7: 0x555789e49, s1: -91, s2: 0x5692a37f2}
    run: |
      C.BSTART.SYS FALL
      addi a1, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x59bab174d, a2: 0x59bab174d, a3: 0x6b8a239a8, a5: 0x6b8a239a8, a6: 0x555789e4e, s0: 0x555789e4e, s1: 0x5692a37f7, s3: 0x5692a37f7, x3: 6}
  - name: a sum as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0xfab626519, a3: -91, a4: 0x12f452ef1, a6: -91, a7: 0x4a2d23d9d, s1: -91, s2: 0xc380bc085}
    run: |
      C.BSTART.SYS FALL
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      addi s2, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xfab62651e, a2: 0xfab62651e, a3: 0x12f452ef6, a5: 0x12f452ef6, a6: 0x4a2d23da2, s0: 0x4a2d23da2, s1: 0xc380bc08a, s3: 0xc380bc08a, x3: 22}
  - name: a sum as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x363afa40d, a2: -91, a3: 0x9d737dbc2, a4: -91, a5: 0x78a8afd23, a6: -91, a7: 0x897b1b800}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x363afa412, a2: 0x9d737dbc7, a4: 0x78a8afd28, a6: 0x897b1b805, x3: 6, memory: {0x3c0: 05b8b19708000000 23fd8a8a07000000 28fd8a8a07000000 c2db37d709000000 c7db37d709000000 0da4af6303000000 12a4af6303}}
  - name: a sum as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x96ecf7d66, a2: -91, a3: 0x9e532761c, a4: -91, a5: 0x8d1e23e81, a6: -91, a7: 0xa4d097581}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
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
    expect: {sp: 0x3c0, a0: 0x96ecf7d6b, a2: 0x9e5327621, a4: 0x8d1e23e86, a6: 0xa4d097586, x3: 4, memory: {0x3c0: 8675094d0a000000 813ee2d108000000 863ee2d108000000 1c7632e509000000 217632e509000000 667dcf6e09000000 6b7dcf6e09000000 01}}
  - name: a sum as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x3fb, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x47b, a6: 0x4c0, a7: 0xb08, s0: 0x4fb, s1: 0x540, s2: 0xb08, s3: 0x57b, s4: 0x5c0, memory: {0x400: 7120, 0x440: a7f70b49d3afd9ff, 0x480: 0947, 0x4c0: 91134b0b8949e9bb, 0x500: 214a, 0x540: 9bc5151f43178dfd, 0x580: 7bb6, 0x5c0: d9b985655bc3b7f1}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      addi s3, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: a7f70b, 0x480: 91134b, 0x500: 9bc515, 0x580: d9b985}}
  - name: a sum as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: e334, 0x440: 053f, 0x480: f590, 0x4c0: 3fe5, 0x500: e9f3a19771052f51, 0x540: dfa3c9ed9fede3df, 0x580: 9b8d1d71559f17e9, 0x5c0: a9d3af075f15476b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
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
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: e9f3a1, 0x440: dfa3c9, 0x480: 9b8d1d, 0x4c0: a9d3af}}
  - name: a sum as a fill's value, at 1 to 4
    given: {a1: 1, a2: 0x400, a3: 3, a5: -2, a6: 0x440, s0: 2, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      addi s0, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      addi a5, 5, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s2, a3]
    expect: {a0: 6, a4: 3, a7: 7, s2: 3, x3: 6, memory: {0x400: 060606, 0x440: 030303, 0x480: 070707, 0x4c0: 030303}}
  - name: a sum as a fill's value, at 5 to 8
    given: {a1: 1, a3: -3, a6: 0x400, a7: 3, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a3, 5, ->a4
      addi zero, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a0, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a2, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a4, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a5, a7]
    expect: {a0: 6, a2: 2, a4: 2, a5: 5, x3: 4, memory: {0x400: 060606, 0x440: 020202, 0x480: 020202, 0x4c0: 050505}}
  - name: a sum as a copy's length, at 1 to 4
    given: {a1: 1, a2: 0x400, a3: 0x440, a5: 2, a6: 0x480, a7: 0x4c0, s1: 0x500, s2: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x440: 89b55f95a7f7d749, 0x4c0: b1b79f35871b13b1, 0x540: ffe11f6d45dbb5a1, 0x5c0: ade719256d5de921}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s1, s2, s0]
      C.BSTART.STD FALL
      addi zero, 5, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, s3]
    expect: {a0: 6, a4: 7, s0: 6, s3: 5, x3: 6, memory: {0x400: 89b55f95a7f7, 0x480: b1b79f35871b13, 0x500: ffe11f6d45db, 0x580: ade719256d}}
  - name: a sum as a copy's length, at 5 to 8
    given: {a1: -3, a3: -2, a5: 1, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: fbf5197f912f01ed, 0x4c0: ab3571fbdd318529, 0x540: f7994f07fd6bc13f, 0x5c0: 7799db9f55a369d1}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a3, 5, ->a6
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
      MCOPY [s5, s6, a6]
    expect: {a0: 2, a2: 3, a4: 6, a6: 3, x3: 4, memory: {0x400: fbf5, 0x480: ab3571, 0x500: f7994f07fd6b, 0x580: 7799db}}
  - name: a sum as a dimension, at 1 to 4
    given: {a1: -1, a2: 3, a5: -2, a7: 2}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi zero, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a3: 5
      a4: 3
      a6: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a sum as a dimension, at 5 to 8
    given: {a1: -3, a4: -2, a6: 2, a7: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a2
      addi a4, 5, ->a3
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a2: 2
      a3: 3
      a5: 7
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a sum as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x8365f6d44, a2: -91, a3: 0xe97dd244d, a4: -91, a5: 0x6b544d9e1, a6: -91, a7: 0x70fd0ad6f}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 5, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x8365f6d49
      a2: 0xe97dd2452
      a4: 0x6b544d9e6
      a6: 0x70fd0ad74
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x365f6d49
            0x365f6d49
        T#2:
          dtype: U32
          rows: |
            0x97dd2452
            0x97dd2452
        T#3:
          dtype: U32
          rows: |
            0xb544d9e6
            0xb544d9e6
        T#4:
          dtype: U32
          rows: |
            0x0fd0ad74
            0x0fd0ad74
  - name: a sum as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x81c83f6f2, a2: -91, a3: 0x8fc571fc5, a4: -91, a5: 0x21671ab92, a6: -91, a7: 0x8a9686ff8}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x81c83f6f7
      a2: 0x8fc571fca
      a4: 0x21671ab97
      a6: 0x8a9686ffd
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x1c83f6f7
            0x1c83f6f7
        T#2:
          dtype: U32
          rows: |
            0xfc571fca
            0xfc571fca
        T#3:
          dtype: U32
          rows: |
            0x1671ab97
            0x1671ab97
        T#4:
          dtype: U32
          rows: |
            0xa9686ffd
            0xa9686ffd
  - name: a sum as a tile's stride, at 1 to 4
    given: {a1: -2, a2: 0x400, a4: 0x440, a6: 1, a7: 0x480, s1: -1, s2: 0x4c0, memory: {0x400: cb81a56d3bc1d1af, 0x440: 7907875509cf2ff9, 0x480: 25eb4fbde7efe953, 0x4c0: 25a79ddfbffb27db}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi zero, 5, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 5, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 3
      a3: 5
      a5: 6
      s0: 4
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            203
            109
        T#2:
          dtype: U8
          rows: |
            121
            207
        T#3:
          dtype: U8
          rows: |
            37
            233
        T#4:
          dtype: U8
          rows: |
            37
            191
  - name: a sum as a tile's stride, at 5 to 8
    given: {a1: 1, a3: -1, a5: -2, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: c19b5fcbc313c907, 0x440: b3550f870b8fcb83, 0x480: 539ba7b7c371e983, 0x4c0: 1f855147b9854157}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a3, 5, ->a2
      addi a5, 5, ->a4
      addi zero, 5, ->a6
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a2: 4
      a4: 3
      a6: 5
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            193
            201
        T#2:
          dtype: U8
          rows: |
            179
            11
        T#3:
          dtype: U8
          rows: |
            83
            183
        T#4:
          dtype: U8
          rows: |
            31
            133
  - name: a shift as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x9d9c56f735, a2: 3, a4: -91, a5: 0x156ce919c5, a7: -91, s0: 0x77748e60a5, s2: -91, s3: 0xf46e7bf275}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      add a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x9d9c56f73, a3: 0x9d9c56f76, a4: 0x156ce919c, a6: 0x156ce919f, a7: 0x77748e60a, s1: 0x77748e60d, s2: 0xf46e7bf27, s4: 0xf46e7bf2a, x3: 6}
  - name: a shift as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x6c1d6af945, a2: -91, a3: 0x4a951a8055, a4: -91, a5: 0xd8698704f5, a6: -91, a7: 0x97cc07f895, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x6c1d6af94, a2: 0x4a951a805, a4: 0xd8698704f, a6: 0x97cc07f89, s1: 0x6c1d6af97, s2: 0x4a951a808, s3: 0xd86987052, s4: 0x97cc07f8c, x3: 4}
  - name: a shift as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x1522547b75, a2: 3, a4: -91, a5: 0x1cbe561355, a7: -91, s0: 0xeaddcdbe85, s2: -91, s3: 0x27342b4355}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x1522547b7, a3: 0x1522547ba, a4: 0x1cbe56135, a6: 0x1cbe56138, a7: 0xeaddcdbe8, s1: 0xeaddcdbeb, s2: 0x27342b435, s4: 0x27342b438, x3: 79}
  - name: a shift as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0xfe7219e1a5, a2: 3, a4: -91, a5: 0x60504ab355, a7: -91, s0: 0xd3661d3a75, s2: -91, s3: 0xcdfaa98625}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sub a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xfe7219e1a, a3: 0xfffffff018de61e9, a4: 0x60504ab35, a6: 0xfffffff9fafb54ce, a7: 0xd3661d3a7, s1: 0xfffffff2c99e2c5c, s2: 0xcdfaa9862, s4: 0xfffffff3205567a1, x3: 6}
  - name: a shift as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x67935eb685, a2: -91, a3: 0x2b5a927bd5, a4: -91, a5: 0xd0521f6fb5, a6: -91, a7: 0x18e940a395, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x67935eb68, a2: 0x2b5a927bd, a4: 0xd0521f6fb, a6: 0x18e940a39, s1: 0xfffffff986ca149b, s2: 0xfffffffd4a56d846, s3: 0xfffffff2fade0908, s4: 0xfffffffe716bf5ca, x3: 4}
  - name: a shift as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x3e98747135, a2: 3, a4: -91, a5: 0xc786e79685, a7: -91, s0: 0x57e2164185, s2: -91, s3: 0xd080da14b5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sll a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x3e9874713, a3: 0x1f4c3a3898, a4: 0xc786e7968, a6: 0x63c373cb40, a7: 0x57e216418, s1: 0x2bf10b20c0, s2: 0xd080da14b, s4: 0x68406d0a58, x3: 6}
  - name: a shift as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x7406a211e5, a2: -91, a3: 0x1fbab79935, a4: -91, a5: 0x415d512d35, a6: -91, a7: 0xfbb18114a5, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x7406a211e, a2: 0x1fbab7993, a4: 0x415d512d3, a6: 0xfbb18114a, s1: 0x3a035108f0, s2: 0xfdd5bcc98, s3: 0x20aea89698, s4: 0x7dd8c08a50, x3: 4}
  - name: a shift as a shift amount, at 1 to 4
    given: {a1: 37, a2: 3, a5: 101}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sll a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      srli a5, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s0
      srli a5, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s1, ->s2
      C.BSTOP
    expect: {a0: 2, a3: 12, a4: 6, a6: 0xc0, a7: 6, s0: 0xc0, s1: 6, s2: 0xc0, x3: 6}
  - name: a shift as a shift amount, at 5 to 8
    given: {a1: 69, a3: 117, a5: 85, a7: 101, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 4, a2: 7, a4: 5, a6: 6, s1: 48, s2: 0x180, s3: 96, s4: 0xc0, x3: 4}
  - name: a shift as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x986bd8ca65, a3: -91, a4: 0xabde4814d5, a6: -91, a7: 0xe49e8fc115, s1: -91, s2: 0x908f9a2c45}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      bxu a0, 0, 48, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x986bd8ca6, a2: 0x986bd8ca6, a3: 0xabde4814d, a5: 0xabde4814d, a6: 0xe49e8fc11, s0: 0xe49e8fc11, s1: 0x908f9a2c4, s3: 0x908f9a2c4, x3: 6}
  - name: a shift as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x2c61cccaa5, a2: -91, a3: 0x4dd6bc9425, a4: -91, a5: 0x8ae3611de5, a6: -91, a7: 0x6f516d0b35}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x2c61cccaa, a2: 0x4dd6bc942, a4: 0x8ae3611de, a6: 0x6f516d0b3, s0: 0x2c61cccaa, s1: 0x4dd6bc942, s2: 0x8ae3611de, s3: 0x6f516d0b3, x3: 4}
  - name: a shift as a predicate, at 1 to 4
    given: {a1: 53, a2: 3, a5: 85, s0: 37}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      csel a0, a2, zero, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      srli a1, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 3, a3: 3, a4: 5, a6: 3, a7: 2, s1: 3, s2: 3, s3: 3, x3: 6}
  - name: a shift as a predicate, at 5 to 8
    given: {a1: 69, a3: 53, a6: 85, a7: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a3, 4, ->a4
      srli a6, 4, ->a5
      addi x3, 1, ->x3
      csel a0, a7, zero, ->s0
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      addi x3, 1, ->x3
      csel a4, a7, zero, ->s2
      addi x3, 1, ->x3
      csel a5, a7, zero, ->s3
      C.BSTOP
    expect: {a0: 4, a2: 3, a4: 3, a5: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a shift as a false predicate, at 1 to 4
    given: {a0: 5, a1: 5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      csel a0, a2, a3, ->a4
      srli a1, 4, ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      srli a1, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, a3, ->s0
      srli a1, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, a3, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a shift as a false predicate, at 5 to 8
    given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a1, 4, ->a2
      srli a1, 4, ->a3
      srli a1, 4, ->a4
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
  - name: a shift as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xc291f05ee5, a2: 3, a4: -91, a5: 0xeba05ad6c5, a7: -91, s0: 0x5e9f1d96d5, s2: -91, s3: 0x22ee5c1c45}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      csel a2, a0, zero, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xc291f05ee, a3: 0xc291f05ee, a4: 0xeba05ad6c, a6: 0xeba05ad6c, a7: 0x5e9f1d96d, s1: 0x5e9f1d96d, s2: 0x22ee5c1c4, s4: 0x22ee5c1c4, x3: 6}
  - name: a shift as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x577b41d785, a2: -91, a3: 0xd45e197dc5, a4: -91, a5: 0x4bfcc75c45, a6: -91, a7: 0x5cb40926b5, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0x577b41d78, a2: 0xd45e197dc, a4: 0x4bfcc75c4, a6: 0x5cb40926b, s1: 0x577b41d78, s2: 0xd45e197dc, s3: 0x4bfcc75c4, s4: 0x5cb40926b, x3: 4}
  - name: a shift as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x197a26b255, a2: 3, a4: -91, a5: 0x2f5056de65, a7: -91, s0: 0x1ea745eed5, s2: -91, s3: 0xfbddfa9235}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      csel zero, a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x197a26b25, a3: 0x197a26b25, a4: 0x2f5056de6, a6: 0x2f5056de6, a7: 0x1ea745eed, s1: 0x1ea745eed, s2: 0xfbddfa923, s4: 0xfbddfa923, x3: 6}
  - name: a shift as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x27de3d78c5, a2: -91, a3: 0x5b1429f4f5, a4: -91, a5: 0x7ca01714a5, a6: -91, a7: 0xff6b391b25, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x27de3d78c, a2: 0x5b1429f4f, a4: 0x7ca01714a, a6: 0xff6b391b2, s1: 0x27de3d78c, s2: 0x5b1429f4f, s3: 0x7ca01714a, s4: 0xff6b391b2, x3: 4}
  - name: a shift as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x3a0dd7a8e5, a2: 0x3a0dd7a8e, a4: -91, a5: 0x119b890505, a6: 0x119b89050, s0: -91, s1: 0xb00b02a3a5, s2: 0xb00b02a3a, s4: -91, s5: 0x99617ff2a5, s6: 0x99617ff2a}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      cmp.eq a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      srli s1, 4, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      srli s5, 4, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x3a0dd7a8e, a3: 1, a4: 0x119b89050, a7: 1, s0: 0xb00b02a3a, s3: 1, s4: 0x99617ff2a, s7: 1, x3: 6}
  - name: a shift as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x11dc931fc5, a2: -91, a3: 0x733adffe95, a4: -91, a5: 0x1e066204c5, a6: -91, a7: 0x567d9096e5, s0: 0x11dc931fc, s2: 0x733adffe9, s4: 0x1e066204c, s6: 0x567d9096e}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0x11dc931fc, a2: 0x733adffe9, a4: 0x1e066204c, a6: 0x567d9096e, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a shift as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x3d4b683a15, a2: 0x3d4b683a1, a4: -91, a5: 0x85c9f6fc85, a6: 0x85c9f6fc8, s0: -91, s1: 0x963996c455, s2: 0x963996c45, s4: -91, s5: 0x17c91b4b55, s6: 0x17c91b4b5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      cmp.eq a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      srli s1, 4, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      srli s5, 4, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0x3d4b683a1, a3: 1, a4: 0x85c9f6fc8, a7: 1, s0: 0x963996c45, s3: 1, s4: 0x17c91b4b5, s7: 1, x3: 6}
  - name: a shift as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x504b998795, a2: -91, a3: 0xbadd37d6d5, a4: -91, a5: 0xf910e80855, a6: -91, a7: 0x2d3f8b6145, s0: 0x504b99879, s2: 0xbadd37d6d, s4: 0xf910e8085, s6: 0x2d3f8b614}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0x504b99879, a2: 0xbadd37d6d, a4: 0xf910e8085, a6: 0x2d3f8b614, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a shift as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x4d52aa9ef5, a2: 3, a4: -91, a5: 0xfc5a9ee825, a7: -91, s0: 0xbb9bc04665, s2: -91, s3: 0x7166f440b5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      mul a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4d52aa9ef, a3: 0xe7f7ffdcd, a4: 0xfc5a9ee82, a6: 0x2f50fdcb86, a7: 0xbb9bc0466, s1: 0x232d340d32, s2: 0x7166f440b, s4: 0x15434dcc21, x3: 6}
  - name: a shift as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x9a998b5bc5, a2: -91, a3: 0xc72756aa05, a4: -91, a5: 0xca495c3a05, a6: -91, a7: 0x7eb80561b5, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x9a998b5bc, a2: 0xc72756aa0, a4: 0xca495c3a0, a6: 0x7eb80561b, s1: 0x1cfcca2134, s2: 0x2557603fe0, s3: 0x25edc14ae0, s4: 0x17c2810251, x3: 4}
  - name: a shift as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0xda978b5165, a2: 3, a4: -91, a5: 0x15d7ff17a5, a7: -91, s0: 0x28e2aab495, s2: -91, s3: 0x16cd96f575}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      mul a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xda978b516, a3: 0x28fc6a1f42, a4: 0x15d7ff17a, a6: 0x4187fd46e, a7: 0x28e2aab49, s1: 0x7aa8001db, s2: 0x16cd96f57, s4: 0x4468c4e05, x3: 6}
  - name: a shift as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x22a263e925, a2: -91, a3: 0xb0df83c215, a4: -91, a5: 0xe241daade5, a6: -91, a7: 0x2d568288a5, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x22a263e92, a2: 0xb0df83c21, a4: 0xe241daade, a6: 0x2d568288a, s1: 0x67e72bbb6, s2: 0x2129e8b463, s3: 0x2a6c59009a, s4: 0x88038799e, x3: 4}
  - name: a shift as an addend, at 1 to 4
    given: {a0: -91, a1: 0x1203013985, a2: 3, a4: -91, a5: 0x3e6a5780c5, a7: -91, s0: 0x6fbfbb9875, s2: -91, s3: 0xb9ee254ce5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      madd a2, a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x120301398, a3: 0x1203013a1, a4: 0x3e6a5780c, a6: 0x3e6a57815, a7: 0x6fbfbb987, s1: 0x6fbfbb990, s2: 0xb9ee254ce, s4: 0xb9ee254d7, x3: 6}
  - name: a shift as an addend, at 5 to 8
    given: {a0: -91, a1: 0xf482bf3335, a2: -91, a3: 0x2fd1809055, a4: -91, a5: 0x1d0490f325, a6: -91, a7: 0xb4634eae85, s0: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xf482bf333, a2: 0x2fd180905, a4: 0x1d0490f32, a6: 0xb4634eae8, s1: 0xf482bf33c, s2: 0x2fd18090e, s3: 0x1d0490f3b, s4: 0xb4634eaf1, x3: 4}
  - name: a shift as a dividend, at 1 to 4
    given: {a0: -91, a1: 0xb9ce2303e5, a2: 0xfff1, a4: -91, a5: 0xe0bc15e045, a7: -91, s0: 0x6c595ab3e5, s2: -91, s3: 0xe4b5773e15}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      rem a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb9ce2303e, a3: 0x6bae, a4: 0xe0bc15e04, a6: 0x1ab0, a7: 0x6c595ab3e, s1: 0x44f3, s2: 0xe4b5773e1, s4: 0xea84, x3: 6}
  - name: a shift as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x4191d026f5, a2: -91, a3: 0x7ef23769b5, a4: -91, a5: 0x2cbe7341b5, a6: -91, a7: 0x39f32ab7d5, s0: 0xfff1}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x4191d026f, a2: 0x7ef23769b, a4: 0x2cbe7341b, a6: 0x39f32ab7d, s1: 0x7eb5, s2: 0x80a1, s3: 0x291a, s4: 0x2a4, x3: 4}
  - name: a shift as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xb57e306b45, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x71a22c6045, a7: -91, s0: 0xf8147a0f75, s2: -91, s3: 0xeb8aa644f5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      div a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xb57e306b4, a3: 0xfffffffffffff4b8, a4: 0x71a22c604, a6: 0xffffffffffffedfb, a7: 0xf8147a0f7, s1: 0xfffffffffffff7bf, s2: 0xeb8aa644f, s4: 0xfffffffffffff74f, x3: 6}
  - name: a shift as a divisor, at 5 to 8
    given: {a0: -91, a1: 0xb9c2252f45, a2: -91, a3: 0xdab0004f75, a4: -91, a5: 0xd778e80e15, a6: -91, a7: 0xb8a60127b5, s0: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xb9c2252f4, a2: 0xdab0004f7, a4: 0xd778e80e1, a6: 0xb8a60127b, s1: 0xfffffffffffff4fa, s2: 0xfffffffffffff6a3, s3: 0xfffffffffffff67f, s4: 0xfffffffffffff4e9, x3: 4}
  - name: a shift as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a3: 0xb08, a4: 0x4405, a6: 0xb08, a7: 0x4805, s1: 0xb08, s2: 0x4c05, memory: {0x400: f997, 0x440: 41a1, 0x480: 1f01, 0x4c0: 35f6}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      ldi [a0, 0], ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x97f9, a3: 0x440, a5: 0xa141, a6: 0x480, s0: 0x11f, s1: 0x4c0, s3: 0xf635, x3: 6}
  - name: a shift as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, memory: {0x400: 8964, 0x440: 9b71, 0x480: b53b, 0x4c0: 0d5d}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0x6489, s1: 0x719b, s2: 0x3bb5, s3: 0x5d0d, x3: 4}
  - name: a shift as a load's index, at 1 to 4
    given: {a1: 37, a2: 0x400, a5: 0x440, s0: 69, s1: 0x480, s4: 0x4c0, memory: {0x400: c7b9dd7f937b05d5, 0x440: 913f3b913f37d1b3, 0x480: d7676bc111eb494b, 0x4c0: 995b836b7999f7eb}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      lbu [a2, a0], ->a3
      srli a1, 4, ->a4
      addi x3, 1, ->x3
      lbu [a5, a4], ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, a7], ->s2
      srli a1, 4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s4, s3], ->s5
      C.BSTOP
    expect: {a0: 2, a3: 0xdd, a4: 2, a6: 59, a7: 4, s2: 17, s3: 2, s5: 0x83, x3: 6}
  - name: a shift as a load's index, at 5 to 8
    given: {a1: 69, a3: 85, a5: 101, a7: 53, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: dd430db72771cd4d, 0x440: 9f49bd1df16119af, 0x480: f9c3893dc35fe74f, 0x4c0: 67c14d6d6373a973}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 4, a2: 5, a4: 6, a6: 3, s1: 39, s3: 97, s5: 0xe7, s7: 109, x3: 4}
  - name: a shift as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x79f5de9ae5, a2: 0x400, a3: -91, a4: 0xcf4e9ae275, a5: 0x440, a6: -91, a7: 0xf6ab29df25, s0: 0x480, s1: -91, s2: 0xc4c49a1ef5, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sdi a0, [a2, 0]
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x79f5de9ae, a3: 0xcf4e9ae27, a6: 0xf6ab29df2, s1: 0xc4c49a1ef, x3: 6, memory: {0x400: aee95d9f07, 0x440: 27aee9f40c, 0x480: f29db26a0f, 0x4c0: efa1494c0c}}
  - name: a shift as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x4b95f765f5, a2: -91, a3: 0x5425e14185, a4: -91, a5: 0xbd4476d3b5, a6: -91, a7: 0x4e1c015785, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x4b95f765f, a2: 0x5425e1418, a4: 0xbd4476d3b, a6: 0x4e1c01578, x3: 4, memory: {0x400: 5f765fb904, 0x440: 18145e4205, 0x480: 3b6d47d40b, 0x4c0: 7815c0e104}}
  - name: a shift as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x630f65d4a5, a2: 3, a3: 0x400, a4: -91, a5: 0x5b182cfbd5, a6: 0x440, a7: -91, s0: 0xabf8913355, s1: 0x480, s2: -91, s3: 0x11644340b5, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      hl.sdip a2, a0, [a3, 0]
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x630f65d4a, a4: 0x5b182cfbd, a7: 0xabf891335, s2: 0x11644340b, x3: 6, memory: {0x400: 0300000000000000 4a5df63006, 0x440: 0300000000000000 bdcf82b105, 0x480: 0300000000000000 351389bf0a, 0x4c0: 0300000000000000 0b34441601}}
  - name: a shift as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xbbb346f5a5, a2: -91, a3: 0x9081b48225, a4: -91, a5: 0xa8e7f35e95, a6: -91, a7: 0xa3ecd03785, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0xbbb346f5a, a2: 0x9081b4822, a4: 0xa8e7f35e9, a6: 0xa3ecd0378, x3: 4, memory: {0x400: 0300000000000000 5a6f34bb0b, 0x440: 0300000000000000 22481b0809, 0x480: 0300000000000000 e9357f8e0a, 0x4c0: 0300000000000000 7803cd3e0a}}
  - name: a shift as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 3, a3: 0xb08, a4: 0x4405, a5: 0xb08, a6: 0x4805, a7: 0xb08, s0: 0x4c05, memory: {0x400: c93b, 0x440: 8578, 0x480: 398a, 0x4c0: 7910}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sdi a2, [a0, 1]
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      srli a6, 4, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a shift as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: 5759, 0x440: 8fa5, 0x480: a1d8, 0x4c0: 8138}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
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
  - name: a shift as a store's index, at 1 to 4
    given: {a1: 69, a2: 3, a3: 0x400, a5: 0x440, a7: 101, s0: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sb a2, [a3, a0]
      srli a1, 4, ->a4
      addi x3, 1, ->x3
      sb a2, [a5, a4]
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s0, a6]
      srli a7, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s2, s1]
      C.BSTOP
    expect: {a0: 4, a4: 4, a6: 6, s1: 6, x3: 6, memory: {0x404: 03, 0x444: 03, 0x486: 03, 0x4c6: 03}}
  - name: a shift as a store's index, at 5 to 8
    given: {a1: 101, a3: 53, a6: 3, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a1, 4, ->a4
      srli a1, 4, ->a5
      addi x3, 1, ->x3
      sb a6, [a7, a0]
      addi x3, 1, ->x3
      sb a6, [s0, a2]
      addi x3, 1, ->x3
      sb a6, [s1, a4]
      addi x3, 1, ->x3
      sb a6, [s2, a5]
      C.BSTOP
    expect: {a0: 6, a2: 3, a4: 6, a5: 6, x3: 4, memory: {0x406: 03, 0x443: 03, 0x486: 03, 0x4c6: 03}}
  - name: a shift as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 3, a4: 0xb08, a5: 0x4405, a7: 0xb08, s0: 0x4805, s2: 0xb08, s3: 0x4c05, memory: {0x400: 35db, 0x440: 09d6, 0x480: 71c6, 0x4c0: ddfe}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      ld.add [a0], a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xdb35, a4: 0x440, a6: 0xd609, a7: 0x480, s1: 0xc671, s2: 0x4c0, s4: 0xfedd, x3: 6, memory: {0x400: 38, 0x440: 0c, 0x480: 74, 0x4c0: e0}}
  - name: a shift as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: 6346, 0x440: c30b, 0x480: 1988, 0x4c0: 5183}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0x4663, s2: 0xbc3, s3: 0x8819, s4: 0x8351, x3: 4, memory: {0x400: 66, 0x440: c6, 0x480: 1c, 0x4c0: 54}}
  - name: a shift as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x19b8090da5, a2: 0x400, a3: -91, a4: 0xcf7ce06225, a5: 0x440, a6: -91, a7: 0x8d41161625, s0: 0x480, s1: -91, s2: 0xa0bd735155, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      sd.add [a2], a0
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x19b8090da, a3: 0xcf7ce0622, a6: 0x8d4116162, s1: 0xa0bd73515, x3: 6, memory: {0x400: da90809b01, 0x440: 2206cef70c, 0x480: 626111d408, 0x4c0: 1535d70b0a}}
  - name: a shift as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xe7278ea525, a2: -91, a3: 0x66973f64e5, a4: -91, a5: 0x9199fca4f5, a6: -91, a7: 0x8aaaa6c665, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0xe7278ea52, a2: 0x66973f64e, a4: 0x9199fca4f, a6: 0x8aaaa6c66, x3: 4, memory: {0x400: 52ea78720e, 0x440: 4ef6736906, 0x480: 4fca9f1909, 0x4c0: 666caaaa08}}
  - name: a shift as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x8eabb650b5, a2: 0x400, a3: -91, a4: 0x140f48e885, a5: 0x440, a6: -91, a7: 0x3b46145f15, s0: 0x480, s1: -91, s2: 0xd7c5dcd865, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      casd [a2], zero, a0, ->zero
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x8eabb650b, a3: 0x140f48e88, a6: 0x3b46145f1, s1: 0xd7c5dcd86, x3: 6, memory: {0x400: 0b65bbea08, 0x440: 888ef44001, 0x480: f14561b403, 0x4c0: 86cd5d7c0d}}
  - name: a shift as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x79bd7f5e05, a2: -91, a3: 0x5549da8145, a4: -91, a5: 0x5e4f8db415, a6: -91, a7: 0xcdb4b2fe75, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0x79bd7f5e0, a2: 0x5549da814, a4: 0x5e4f8db41, a6: 0xcdb4b2fe7, x3: 4, memory: {0x400: e0f5d79b07, 0x440: 14a89d5405, 0x480: 41dbf8e405, 0x4c0: e72f4bdb0c}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91}
  cases:
  - name: a shift as a floating left, at 1 to 4
    given: {a1: 0xd6f79a7e95, a2: 3, a4: -91, a5: 0x520fc44965, a7: -91, s0: 0xd29fa529b5, s2: -91, s3: 0x2679565f35}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      fadd.fd a0, a2, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xd6f79a7e9, a3: 0xd6f79a7ec, a4: 0x520fc4496, a6: 0x520fc4499, a7: 0xd29fa529b, s1: 0xd29fa529e, s2: 0x2679565f3, s4: 0x2679565f6, x3: 6}
  - name: a shift as a floating left, at 5 to 8
    given: {a1: 0xbf3d97e405, a2: -91, a3: 0xb14dfa5ad5, a4: -91, a5: 0xfb5a857875, a6: -91, a7: 0x1ba3d33565, s0: 3}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xbf3d97e40, a2: 0xb14dfa5ad, a4: 0xfb5a85787, a6: 0x1ba3d3356, s1: 0xbf3d97e43, s2: 0xb14dfa5b0, s3: 0xfb5a8578a, s4: 0x1ba3d3359, x3: 4}
  - name: a shift as a floating right, at 1 to 4
    given: {a1: 0xa610986ac5, a2: 3, a4: -91, a5: 0xd3e1779975, a7: -91, s0: 0xf1cec5eed5, s2: -91, s3: 0x5dcb0073d5}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      fsub.fd a2, a0, ->a3
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xa610986ac, a3: 0x8000000a610986a9, a4: 0xd3e177997, a6: 0x8000000d3e177994, a7: 0xf1cec5eed, s1: 0x8000000f1cec5eea, s2: 0x5dcb0073d, s4: 0x80000005dcb0073a, x3: 6}
  - name: a shift as a floating right, at 5 to 8
    given: {a1: 0x1f163d0b55, a2: -91, a3: 0x258d5c1935, a4: -91, a5: 0xb884bea2d5, a6: -91, a7: 0xae54efb685, s0: 3}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1f163d0b5, a2: 0x258d5c193, a4: 0xb884bea2d, a6: 0xae54efb68, s1: 0x80000001f163d0b2, s2: 0x8000000258d5c190, s3: 0x8000000b884bea2a, s4: 0x8000000ae54efb65, x3: 4}
  - name: a shift as a floating addend, at 1 to 4
    given: {a1: 0xc5236b8d15, a3: -91, a4: 0xed3d5fc655, a6: -91, a7: 0xed26323215, s1: -91, s2: 0xcbbb967285}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      fmadd.fd zero, zero, a0, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0xc5236b8d1, a2: 0xc5236b8d1, a3: 0xed3d5fc65, a5: 0xed3d5fc65, a6: 0xed2632321, s0: 0xed2632321, s1: 0xcbbb96728, s3: 0xcbbb96728, x3: 6}
  - name: a shift as a floating addend, at 5 to 8
    given: {a1: 0xf041371fc5, a2: -91, a3: 0xef749342d5, a4: -91, a5: 0xb0e11eeb15, a6: -91, a7: 0x5bc7bfe9a5}
    run: |
      C.BSTART.FP FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0xf041371fc, a2: 0xef749342d, a4: 0xb0e11eeb1, a6: 0x5bc7bfe9a, s0: 0xf041371fc, s1: 0xef749342d, s2: 0xb0e11eeb1, s3: 0x5bc7bfe9a, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a shift as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x731f21ebe5, a2: 0x731f21ebe, a3: -91, a4: 0x5967ff1b45, a5: 0x5967ff1b4, a6: -91, a7: 0x2d098b0235, s0: 0x2d098b023, s1: -91, s2: 0x330ae30395, s3: 0x330ae3039}
    run: |
      C.BSTART COND, 128
      srli a1, 4, ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      setc.eq a3, a5
      C.BSTOP
      C.BSTART COND, 128
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a6, s0
      C.BSTOP
      C.BSTART COND, 128
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, s3
      C.BSTOP
    expect: {tpc: 0x324, a0: 0x731f21ebe, a3: 0x5967ff1b4, a6: 0x2d098b023, s1: 0x330ae3039, x3: 6}
  - name: a shift as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x830d9ab535, a2: -91, a3: 0x9a511615f5, a4: -91, a5: 0x86adc0c1b5, a6: -91, a7: 0x855735ed75, s0: 0x830d9ab53, s1: 0x9a511615f, s2: 0x86adc0c1b, s3: 0x855735ed7}
    run: |
      C.BSTART COND, 128
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      setc.eq a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, s3
      C.BSTOP
    expect: {tpc: 0x41a, a0: 0x830d9ab53, a2: 0x9a511615f, a4: 0x86adc0c1b, a6: 0x855735ed7, x3: 4}
  - name: a shift as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x173ce6a145, a2: 0x173ce6a14, a3: -91, a4: 0xeaee26c5e5, a5: 0xeaee26c5e, a6: -91, a7: 0x632349dbd5, s0: 0x632349dbd, s1: -91, s2: 0x7c6f074c85, s3: 0x7c6f074c8}
    run: |
      C.BSTART COND, 128
      srli a1, 4, ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      setc.ne a5, a3
      C.BSTOP
      C.BSTART COND, 128
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s0, a6
      C.BSTOP
      C.BSTART COND, 128
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s3, s1
      C.BSTOP
    expect: {tpc: 0x31c, a0: 0x173ce6a14, a3: 0xeaee26c5e, a6: 0x632349dbd, s1: 0x7c6f074c8, x3: 6}
  - name: a shift as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0xeb6103ca05, a2: -91, a3: 0xf2970d4995, a4: -91, a5: 0xdf60018ec5, a6: -91, a7: 0x395edb0f55, s0: 0xeb6103ca0, s1: 0xf2970d499, s2: 0xdf60018ec, s3: 0x395edb0f5}
    run: |
      C.BSTART COND, 128
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      setc.ne s0, a0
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
      setc.eq s3, a6
      C.BSTOP
    expect: {tpc: 0x336, a0: 0xeb6103ca0, a2: 0xf2970d499, a4: 0xdf60018ec, a6: 0x395edb0f5, x3: 4}
  - name: a shift as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x20c5, a3: 0x414, a4: 0x3165, a6: 0x51e, a7: 0x4225, s1: 0x62a, s2: 0x52c5}
    run: |
      C.BSTART DIRECT, 128
      srli a1, 4, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x534, a0: 0x20c, a2: 0x20e, a3: 0x316, a5: 0x318, a6: 0x422, s0: 0x424, s1: 0x52c, s3: 0x52e, x3: 6}
  - name: a shift as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x2085, a3: 0x410, a4: 0x31c5, a6: 0x524, a7: 0x42a5, s1: 0x632, s2: 0x53a5}
    run: |
      C.BSTART DIRECT, 128
      srli a1, 4, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x208, a2: 0x20a, a3: 0x31c, a5: 0x31e, a6: 0x42a, s0: 0x42c, s1: 0x53a, s3: 0x53c, x3: 22}
  - name: a shift as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x2065, a3: 0x40a, a4: 0x3165, a6: 0x51a, a7: 0x4265, s1: 0x62a, s2: 0x5325}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      jr a0, 0
      addtpc 0, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x538, a0: 0x206, a2: 0x206, a3: 0x316, a5: 0x316, a6: 0x426, s0: 0x426, s1: 0x532, s3: 0x532, x3: 6}
  - name: a shift as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x2105, a3: 0x414, a4: 0x3185, a6: 0x51c, a7: 0x4205, s1: 0x624, s2: 0x5265}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52c, a0: 0x210, a2: 0x210, a3: 0x318, a5: 0x318, a6: 0x420, s0: 0x420, s1: 0x526, s3: 0x526, x3: 22}
  - name: a shift as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x7195fe78f5, a3: -91, a4: 0xdb17e02eb5, a6: -91, a7: 0x465c1d1af5, s1: -91, s2: 0x7827256745}
    run: |
      C.BSTART.SYS FALL
      srli a1, 4, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x7195fe78f, a2: 0x7195fe78f, a3: 0xdb17e02eb, a5: 0xdb17e02eb, a6: 0x465c1d1af, s0: 0x465c1d1af, s1: 0x782725674, s3: 0x782725674, x3: 6}
  - name: a shift as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0xf92ee2b745, a3: -91, a4: 0x334b4d3695, a6: -91, a7: 0x916f6bd3f5, s1: -91, s2: 0xea9fb490e5}
    run: |
      C.BSTART.SYS FALL
      srli a1, 4, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      srli s2, 4, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xf92ee2b74, a2: 0xf92ee2b74, a3: 0x334b4d369, a5: 0x334b4d369, a6: 0x916f6bd3f, s0: 0x916f6bd3f, s1: 0xea9fb490e, s3: 0xea9fb490e, x3: 22}
  - name: a shift as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xb3ddb46755, a2: -91, a3: 0x235483e655, a4: -91, a5: 0xd4149e2c55, a6: -91, a7: 0xefd8363af5}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      srli a3, 4, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xb3ddb4675, a2: 0x235483e65, a4: 0xd4149e2c5, a6: 0xefd8363af, x3: 6, memory: {0x3c0: af6383fd0e000000 552c9e14d4000000 c5e249410d000000 55e6835423000000 653e483502000000 5567b4ddb3000000 7546db3d0b}}
  - name: a shift as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x39bba22e75, a2: -91, a3: 0xef2402fab5, a4: -91, a5: 0x4f58198e15, a6: -91, a7: 0xcb39350985}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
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
    expect: {sp: 0x3c0, a0: 0x39bba22e7, a2: 0xef2402fab, a4: 0x4f58198e1, a6: 0xcb3935098, x3: 4, memory: {0x3c0: 985093b30c000000 158e19584f000000 e19881f504000000 b5fa0224ef000000 ab2f40f20e000000 752ea2bb39000000 e722ba9b03000000 01}}
  - name: a shift as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4805, a6: 0x4c0, a7: 0xb08, s0: 0x5005, s1: 0x540, s2: 0xb08, s3: 0x5805, s4: 0x5c0, memory: {0x400: cb6a, 0x440: 7349df895f976d2d, 0x480: 03b6, 0x4c0: 8d41b17931c90319, 0x500: 6587, 0x540: 097b11abeb392fbd, 0x580: a7e3, 0x5c0: 6791eb91a51b3135}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 7349df, 0x480: 8d41b1, 0x500: 097b11, 0x580: 6791eb}}
  - name: a shift as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 9dea, 0x440: 5793, 0x480: db0a, 0x4c0: e706, 0x500: c725312b2b5941f5, 0x540: 33d509bf25875591, 0x580: 452f7de355ab4f6b, 0x5c0: f59707170347ff9f}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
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
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: c72531, 0x440: 33d509, 0x480: 452f7d, 0x4c0: f59707}}
  - name: a shift as a fill's value, at 1 to 4
    given: {a1: 117, a2: 0x400, a3: 3, a5: 101, a6: 0x440, s0: 37, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      srli s0, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      srli a5, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s2, a3]
    expect: {a0: 7, a4: 6, a7: 2, s2: 6, x3: 6, memory: {0x400: 070707, 0x440: 060606, 0x480: 020202, 0x4c0: 060606}}
  - name: a shift as a fill's value, at 5 to 8
    given: {a1: 69, a4: 101, a6: 53, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a1, 4, ->a2
      srli a4, 4, ->a3
      srli a6, 4, ->a5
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
      MSET [s2, a3, s0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a5, s0]
    expect: {a0: 4, a2: 4, a3: 6, a5: 3, x3: 4, memory: {0x400: 040404, 0x440: 040404, 0x480: 060606, 0x4c0: 030303}}
  - name: a shift as a copy's length, at 1 to 4
    given: {a1: 101, a2: 0x400, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 53, s4: 0x580, s5: 0x5c0, memory: {0x440: 0dada199f957311b, 0x4c0: fb5b8369bfe30f43, 0x540: 9df59b97d5c39f55, 0x5c0: 212b010d59efc3df}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      srli a1, 4, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a6, a4]
      C.BSTART.STD FALL
      srli a1, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a7]
      C.BSTART.STD FALL
      srli s3, 4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, s2]
    expect: {a0: 6, a4: 6, a7: 6, s2: 3, x3: 6, memory: {0x400: 0dada199f957, 0x480: fb5b8369bfe3, 0x500: 9df59b97d5c3, 0x580: 212b01}}
  - name: a shift as a copy's length, at 5 to 8
    given: {a1: 117, a3: 53, a5: 37, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: c14b25096721abb1, 0x4c0: fd0b8323e76fcfa7, 0x540: 85c5ed778fdb0fb1, 0x5c0: 0db1511767ef5989}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a5, 4, ->a6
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
      MCOPY [s5, s6, a6]
    expect: {a0: 7, a2: 3, a4: 2, a6: 2, x3: 4, memory: {0x400: c14b25096721ab, 0x480: fd0b83, 0x500: 85c5, 0x580: 0db1}}
  - name: a shift as a dimension, at 1 to 4
    given: {a1: 101, a2: 3, a4: 37, a6: 69}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a6, 4, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a6, 4, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a3: 2
      a5: 4
      a7: 4
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3*4]}
  - name: a shift as a dimension, at 5 to 8
    given: {a1: 101, a3: 37, a5: 85, a7: 3}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a3, 4, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a2: 2
      a4: 5
      a6: 2
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a shift as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x7e7944a985, a2: -91, a3: 0xc6c85b3f75, a4: -91, a5: 0xeb140b8ab5, a6: -91, a7: 0x28609f7335}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a3, 4, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a5, 4, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x7e7944a98
      a2: 0xc6c85b3f7
      a4: 0xeb140b8ab
      a6: 0x28609f733
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xe7944a98
            0xe7944a98
        T#2:
          dtype: U32
          rows: |
            0x6c85b3f7
            0x6c85b3f7
        T#3:
          dtype: U32
          rows: |
            0xb140b8ab
            0xb140b8ab
        T#4:
          dtype: U32
          rows: |
            0x8609f733
            0x8609f733
  - name: a shift as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0xff7a6de2e5, a2: -91, a3: 0x1d89776bd5, a4: -91, a5: 0x7dc18a3755, a6: -91, a7: 0x9440a80a65}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a5, 4, ->a4
      srli a7, 4, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xff7a6de2e
      a2: 0x1d89776bd
      a4: 0x7dc18a375
      a6: 0x9440a80a6
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xf7a6de2e
            0xf7a6de2e
        T#2:
          dtype: U32
          rows: |
            0xd89776bd
            0xd89776bd
        T#3:
          dtype: U32
          rows: |
            0xdc18a375
            0xdc18a375
        T#4:
          dtype: U32
          rows: |
            0x440a80a6
            0x440a80a6
  - name: a shift as a tile's stride, at 1 to 4
    given: {a1: 117, a2: 0x400, a4: 85, a5: 0x440, a7: 0x480, s1: 37, s2: 0x4c0, memory: {0x400: 7985b91b795bb123, 0x440: 61c335a335058b4b, 0x480: 1dd503b93787e973, 0x4c0: a1f7a9d92f434913}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a4, 4, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli a1, 4, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      srli s1, 4, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a3: 5
      a6: 7
      s0: 2
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            121
            35
        T#2:
          dtype: U8
          rows: |
            97
            5
        T#3:
          dtype: U8
          rows: |
            29
            115
        T#4:
          dtype: U8
          rows: |
            161
            169
  - name: a shift as a tile's stride, at 5 to 8
    given: {a1: 117, a3: 37, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0, memory: {0x400: c177ed096d4f0391, 0x440: e58dcb8d0b2fff6b, 0x480: dd8fff2d7741ddc9, 0x4c0: d56f31299f336d5f}}
    run: |
      C.BSTART.STD FALL
      srli a1, 4, ->a0
      srli a3, 4, ->a2
      srli a3, 4, ->a4
      srli a3, 4, ->a5
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a2: 2
      a4: 2
      a5: 2
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            193
            145
        T#2:
          dtype: U8
          rows: |
            229
            203
        T#3:
          dtype: U8
          rows: |
            221
            255
        T#4:
          dtype: U8
          rows: |
            213
            49
  - name: a bit field as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x4c78be5575, a2: 3, a4: -91, a5: 0x467d37e9a5, a7: -91, s0: 0x2f13597e35, s2: -91, s3: 0x1c15fa4315}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      add a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4c78be557, a3: 0x4c78be55a, a4: 0x467d37e9a, a6: 0x467d37e9d, a7: 0x2f13597e3, s1: 0x2f13597e6, s2: 0x1c15fa431, s4: 0x1c15fa434, x3: 6}
  - name: a bit field as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xd21c6f34f5, a2: -91, a3: 0xcf8d632585, a4: -91, a5: 0xdcb63f9a45, a6: -91, a7: 0x3177b482f5, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xd21c6f34f, a2: 0xcf8d63258, a4: 0xdcb63f9a4, a6: 0x3177b482f, s1: 0xd21c6f352, s2: 0xcf8d6325b, s3: 0xdcb63f9a7, s4: 0x3177b4832, x3: 4}
  - name: a bit field as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x94062d85b5, a2: 3, a4: -91, a5: 0xf92fa0f105, a7: -91, s0: 0x32e18a6625, s2: -91, s3: 0x6d9d774db5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x94062d85b, a3: 0x94062d85e, a4: 0xf92fa0f10, a6: 0xf92fa0f13, a7: 0x32e18a662, s1: 0x32e18a665, s2: 0x6d9d774db, s4: 0x6d9d774de, x3: 79}
  - name: a bit field as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x6b1317fa05, a2: 3, a4: -91, a5: 0x58b634ab25, a7: -91, s0: 0xe30c3e2245, s2: -91, s3: 0x38f5c91b95}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sub a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x6b1317fa0, a3: 0xfffffff94ece8063, a4: 0x58b634ab2, a6: 0xfffffffa749cb551, a7: 0xe30c3e224, s1: 0xfffffff1cf3c1ddf, s2: 0x38f5c91b9, s4: 0xfffffffc70a36e4a, x3: 6}
  - name: a bit field as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0xe7f7b47625, a2: -91, a3: 0xef962613c5, a4: -91, a5: 0xd9c363fd05, a6: -91, a7: 0x5d6082b135, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xe7f7b4762, a2: 0xef962613c, a4: 0xd9c363fd0, a6: 0x5d6082b13, s1: 0xfffffff18084b8a1, s2: 0xfffffff1069d9ec7, s3: 0xfffffff263c9c033, s4: 0xfffffffa29f7d4f0, x3: 4}
  - name: a bit field as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0xb90c308cf5, a2: 3, a4: -91, a5: 0xaf387ec025, a7: -91, s0: 0x801bb2a875, s2: -91, s3: 0xff0c5770f5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sll a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb90c308cf, a3: 0x5c86184678, a4: 0xaf387ec02, a6: 0x579c3f6010, a7: 0x801bb2a87, s1: 0x400dd95438, s2: 0xff0c5770f, s4: 0x7f862bb878, x3: 6}
  - name: a bit field as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x16360111f5, a2: -91, a3: 0xa6e5829ae5, a4: -91, a5: 0xa2e2d39315, a6: -91, a7: 0x6f5ee53f95, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x16360111f, a2: 0xa6e5829ae, a4: 0xa2e2d3931, a6: 0x6f5ee53f9, s1: 0xb1b0088f8, s2: 0x5372c14d70, s3: 0x517169c988, s4: 0x37af729fc8, x3: 4}
  - name: a bit field as a shift amount, at 1 to 4
    given: {a1: 69, a2: 3, a5: 53, s0: 101}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sll a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      bxu a1, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s3
      C.BSTOP
    expect: {a0: 4, a3: 48, a4: 3, a6: 24, a7: 6, s1: 0xc0, s2: 4, s3: 48, x3: 6}
  - name: a bit field as a shift amount, at 5 to 8
    given: {a1: 37, a3: 101, a5: 117, a7: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a3, 4, 48, ->a6
      addi x3, 1, ->x3
      sll a7, a0, ->s0
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      addi x3, 1, ->x3
      sll a7, a4, ->s2
      addi x3, 1, ->x3
      sll a7, a6, ->s3
      C.BSTOP
    expect: {a0: 2, a2: 6, a4: 7, a6: 6, s0: 12, s1: 0xc0, s2: 0x180, s3: 0xc0, x3: 4}
  - name: a bit field as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x34ca07bda5, a3: -91, a4: 0xb16f03fac5, a6: -91, a7: 0x485d414ef5, s1: -91, s2: 0x5ce83ce5c5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a0, 0, 48, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x34ca07bda, a2: 0x34ca07bda, a3: 0xb16f03fac, a5: 0xb16f03fac, a6: 0x485d414ef, s0: 0x485d414ef, s1: 0x5ce83ce5c, s3: 0x5ce83ce5c, x3: 6}
  - name: a bit field as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x4f0a62d065, a2: -91, a3: 0xced503ddc5, a4: -91, a5: 0x1163221d95, a6: -91, a7: 0xb03660fc65}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x4f0a62d06, a2: 0xced503ddc, a4: 0x1163221d9, a6: 0xb03660fc6, s0: 0x4f0a62d06, s1: 0xced503ddc, s2: 0x1163221d9, s3: 0xb03660fc6, x3: 4}
  - name: a bit field as a predicate, at 1 to 4
    given: {a1: 37, a2: 3, a5: 117, s0: 53, s3: 69}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      csel a0, a2, zero, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 7, a6: 3, a7: 3, s1: 3, s2: 4, s4: 3, x3: 6}
  - name: a bit field as a predicate, at 5 to 8
    given: {a1: 101, a4: 85, a6: 117, a7: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a1, 4, 48, ->a2
      bxu a4, 4, 48, ->a3
      bxu a6, 4, 48, ->a5
      addi x3, 1, ->x3
      csel a0, a7, zero, ->s0
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      addi x3, 1, ->x3
      csel a3, a7, zero, ->s2
      addi x3, 1, ->x3
      csel a5, a7, zero, ->s3
      C.BSTOP
    expect: {a0: 6, a2: 6, a3: 5, a5: 7, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a bit field as a false predicate, at 1 to 4
    given: {a0: 5, a1: 5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      csel a0, a2, a3, ->a4
      bxu a1, 4, 48, ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      bxu a1, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, a3, ->s0
      bxu a1, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, a3, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a bit field as a false predicate, at 5 to 8
    given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a1, 4, 48, ->a2
      bxu a1, 4, 48, ->a3
      bxu a1, 4, 48, ->a4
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
  - name: a bit field as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xf52b174355, a2: 3, a4: -91, a5: 0x31d03f63a5, a7: -91, s0: 0xb2b07f7285, s2: -91, s3: 0x51cd051015}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      csel a2, a0, zero, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xf52b17435, a3: 0xf52b17435, a4: 0x31d03f63a, a6: 0x31d03f63a, a7: 0xb2b07f728, s1: 0xb2b07f728, s2: 0x51cd05101, s4: 0x51cd05101, x3: 6}
  - name: a bit field as a true choice, at 5 to 8
    given: {a0: -91, a1: 0xc97f321265, a2: -91, a3: 0x4a7bbf84d5, a4: -91, a5: 0xaad70156c5, a6: -91, a7: 0xe263310a85, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0xc97f32126, a2: 0x4a7bbf84d, a4: 0xaad70156c, a6: 0xe263310a8, s1: 0xc97f32126, s2: 0x4a7bbf84d, s3: 0xaad70156c, s4: 0xe263310a8, x3: 4}
  - name: a bit field as a false choice, at 1 to 4
    given: {a0: -91, a1: 0xb78979fc45, a2: 3, a4: -91, a5: 0xe8aea96895, a7: -91, s0: 0xfbd9875bd5, s2: -91, s3: 0xef19e6bfe5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      csel zero, a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xb78979fc4, a3: 0xb78979fc4, a4: 0xe8aea9689, a6: 0xe8aea9689, a7: 0xfbd9875bd, s1: 0xfbd9875bd, s2: 0xef19e6bfe, s4: 0xef19e6bfe, x3: 6}
  - name: a bit field as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x1b8ac591a5, a2: -91, a3: 0xe782ba3a45, a4: -91, a5: 0x45776c4045, a6: -91, a7: 0xb3f6db73d5, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1b8ac591a, a2: 0xe782ba3a4, a4: 0x45776c404, a6: 0xb3f6db73d, s1: 0x1b8ac591a, s2: 0xe782ba3a4, s3: 0x45776c404, s4: 0xb3f6db73d, x3: 4}
  - name: a bit field as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x3007c79cd5, a2: 0x3007c79cd, a4: -91, a5: 0xb3d5b87285, a6: 0xb3d5b8728, s0: -91, s1: 0x74e91321f5, s2: 0x74e91321f, s4: -91, s5: 0xa3d7614075, s6: 0xa3d761407}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      cmp.eq a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      bxu s1, 4, 48, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      bxu s5, 4, 48, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x3007c79cd, a3: 1, a4: 0xb3d5b8728, a7: 1, s0: 0x74e91321f, s3: 1, s4: 0xa3d761407, s7: 1, x3: 6}
  - name: a bit field as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x1382a30c15, a2: -91, a3: 0x4fa36e9da5, a4: -91, a5: 0x97bd2c3685, a6: -91, a7: 0x4cd635b995, s0: 0x1382a30c1, s2: 0x4fa36e9da, s4: 0x97bd2c368, s6: 0x4cd635b99}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0x1382a30c1, a2: 0x4fa36e9da, a4: 0x97bd2c368, a6: 0x4cd635b99, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a bit field as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x7bc54d0bb5, a2: 0x7bc54d0bb, a4: -91, a5: 0xccd6009935, a6: 0xccd600993, s0: -91, s1: 0xd7bdc06345, s2: 0xd7bdc0634, s4: -91, s5: 0xd239b7d8d5, s6: 0xd239b7d8d}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      cmp.eq a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      bxu s1, 4, 48, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      bxu s5, 4, 48, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0x7bc54d0bb, a3: 1, a4: 0xccd600993, a7: 1, s0: 0xd7bdc0634, s3: 1, s4: 0xd239b7d8d, s7: 1, x3: 6}
  - name: a bit field as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x3dfb4e1685, a2: -91, a3: 0xbe6b319be5, a4: -91, a5: 0xe9bb60feb5, a6: -91, a7: 0xce09f0fa35, s0: 0x3dfb4e168, s2: 0xbe6b319be, s4: 0xe9bb60feb, s6: 0xce09f0fa3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0x3dfb4e168, a2: 0xbe6b319be, a4: 0xe9bb60feb, a6: 0xce09f0fa3, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a bit field as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x54d54a2a45, a2: 3, a4: -91, a5: 0xf9fc7ca405, a7: -91, s0: 0xaee6aed555, s2: -91, s3: 0xe92f2c3345}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      mul a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x54d54a2a4, a3: 0xfe7fde7ec, a4: 0xf9fc7ca40, a6: 0x2edf575ec0, a7: 0xaee6aed55, s1: 0x20cb40c7ff, s2: 0xe92f2c334, s4: 0x2bb8d8499c, x3: 6}
  - name: a bit field as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x82dfaf24c5, a2: -91, a3: 0x3d30c47a35, a4: -91, a5: 0x2f74c5e025, a6: -91, a7: 0x2afe29b3b5, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x82dfaf24c, a2: 0x3d30c47a3, a4: 0x2f74c5e02, a6: 0x2afe29b3b, s1: 0x1889f0d6e4, s2: 0xb7924d6e9, s3: 0x8e5e51a06, s4: 0x80fa7d1b1, x3: 4}
  - name: a bit field as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0xd499ff6e95, a2: 3, a4: -91, a5: 0x64e40ff685, a7: -91, s0: 0xf5e6a17a65, s2: -91, s3: 0x35cf957145}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      mul a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xd499ff6e9, a3: 0x27dcdfe4bb, a4: 0x64e40ff68, a6: 0x12eac2fe38, a7: 0xf5e6a17a6, s1: 0x2e1b3e46f2, s2: 0x35cf95714, s4: 0xa16ec053c, x3: 6}
  - name: a bit field as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x1e7d7b4205, a2: -91, a3: 0x23fa372ae5, a4: -91, a5: 0xae279a8975, a6: -91, a7: 0x8c42e78f05, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1e7d7b420, a2: 0x23fa372ae, a4: 0xae279a897, a6: 0x8c42e78f0, s1: 0x5b7871c60, s2: 0x6beea580a, s3: 0x20a76cf9c5, s4: 0x1a4c8b6ad0, x3: 4}
  - name: a bit field as an addend, at 1 to 4
    given: {a0: -91, a1: 0xe93f681095, a2: 3, a4: -91, a5: 0x3b32b95bf5, a7: -91, s0: 0x1aeb1970c5, s2: -91, s3: 0xec88c29935}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      madd a2, a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xe93f68109, a3: 0xe93f68112, a4: 0x3b32b95bf, a6: 0x3b32b95c8, a7: 0x1aeb1970c, s1: 0x1aeb19715, s2: 0xec88c2993, s4: 0xec88c299c, x3: 6}
  - name: a bit field as an addend, at 5 to 8
    given: {a0: -91, a1: 0x56b86f3db5, a2: -91, a3: 0xbcdbada0b5, a4: -91, a5: 0xb87bc55125, a6: -91, a7: 0x7d795bbf55, s0: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x56b86f3db, a2: 0xbcdbada0b, a4: 0xb87bc5512, a6: 0x7d795bbf5, s1: 0x56b86f3e4, s2: 0xbcdbada14, s3: 0xb87bc551b, s4: 0x7d795bbfe, x3: 4}
  - name: a bit field as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x945e71fbb5, a2: 0xfff1, a4: -91, a5: 0x79bd20eac5, a7: -91, s0: 0x8a750baf05, s2: -91, s3: 0xe0ae340825}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      rem a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x945e71fbb, a3: 0x4069, a4: 0x79bd20eac, a6: 0x36a8, a7: 0x8a750baf0, s1: 0x903e, s2: 0xe0ae34082, s4: 0xf01d, x3: 6}
  - name: a bit field as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x98546d4645, a2: -91, a3: 0xab1b89c4a5, a4: -91, a5: 0x12dca2bde5, a6: -91, a7: 0x2b21a8b7e5, s0: 0xfff1}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x98546d464, a2: 0xab1b89c4a, a4: 0x12dca2bde, a6: 0x2b21a8b7e, s1: 0xabdf, s2: 0xf81, s3: 0xdbb3, s4: 0xfd5c, x3: 4}
  - name: a bit field as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x62a98bf015, a2: 0xffff7fffffffffb3, a4: -91, a5: 0xff278e4c75, a7: -91, s0: 0xd70e0e7445, s2: -91, s3: 0x17f17dc285}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      div a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x62a98bf01, a3: 0xffffffffffffeb3f, a4: 0xff278e4c7, a6: 0xfffffffffffff7fa, a7: 0xd70e0e744, s1: 0xfffffffffffff67b, s2: 0x17f17dc28, s4: 0xffffffffffffaa77, x3: 6}
  - name: a bit field as a divisor, at 5 to 8
    given: {a0: -91, a1: 0xda3f7f25b5, a2: -91, a3: 0xc1ff10cd15, a4: -91, a5: 0x1c1d74c7b5, a6: -91, a7: 0x5fc6983905, s0: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xda3f7f25b, a2: 0xc1ff10cd1, a4: 0x1c1d74c7b, a6: 0x5fc698390, s1: 0xfffffffffffff69e, s2: 0xfffffffffffff572, s3: 0xffffffffffffb729, s4: 0xffffffffffffea9e, x3: 4}
  - name: a bit field as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a3: 0xb08, a4: 0x4405, a6: 0xb08, a7: 0x4805, s1: 0xb08, s2: 0x4c05, memory: {0x400: 3f96, 0x440: 17b2, 0x480: b978, 0x4c0: 91c7}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      ldi [a0, 0], ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x963f, a3: 0x440, a5: 0xb217, a6: 0x480, s0: 0x78b9, s1: 0x4c0, s3: 0xc791, x3: 6}
  - name: a bit field as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, memory: {0x400: 7943, 0x440: 7309, 0x480: ab7e, 0x4c0: e785}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0x4379, s1: 0x973, s2: 0x7eab, s3: 0x85e7, x3: 4}
  - name: a bit field as a load's index, at 1 to 4
    given: {a1: 53, a2: 0x400, a5: 101, a6: 0x440, s1: 0x480, s4: 69, s5: 0x4c0, memory: {0x400: 9dcdd9c9f349afc1, 0x440: fdd545e9e50bb5f9, 0x480: 8fcffb1dddc1878d, 0x4c0: c91de3ebe157cf65}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      lbu [a2, a0], ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      bxu a5, 4, 48, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, s0], ->s2
      bxu s4, 4, 48, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s5, s3], ->s6
      C.BSTOP
    expect: {a0: 3, a3: 0xc9, a4: 6, a7: 0xb5, s0: 6, s2: 0x87, s3: 4, s6: 0xe1, x3: 6}
  - name: a bit field as a load's index, at 5 to 8
    given: {a1: 53, a3: 117, a5: 37, a7: 85, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 4701f90fc34b5f09, 0x440: 55f99309b3331351, 0x480: 69737f19d70f3d7d, 0x4c0: 395f5189c75f973f}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 3, a2: 7, a4: 2, a6: 5, s1: 15, s3: 81, s5: 127, s7: 95, x3: 4}
  - name: a bit field as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x8c77b2f9b5, a2: 0x400, a3: -91, a4: 0xb183c2b665, a5: 0x440, a6: -91, a7: 0x8186c6ac15, s0: 0x480, s1: -91, s2: 0xac97b7ca95, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sdi a0, [a2, 0]
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x8c77b2f9b, a3: 0xb183c2b66, a6: 0x8186c6ac1, s1: 0xac97b7ca9, x3: 6, memory: {0x400: 9b2f7bc708, 0x440: 662b3c180b, 0x480: c16a6c1808, 0x4c0: a97c7bc90a}}
  - name: a bit field as a store's data, at 5 to 8
    given: {a0: -91, a1: 0xccf09384b5, a2: -91, a3: 0x3a067f2f95, a4: -91, a5: 0xb2ec0260c5, a6: -91, a7: 0xf48770d2f5, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0xccf09384b, a2: 0x3a067f2f9, a4: 0xb2ec0260c, a6: 0xf48770d2f, x3: 4, memory: {0x400: 4b3809cf0c, 0x440: f9f267a003, 0x480: 0c26c02e0b, 0x4c0: 2f0d77480f}}
  - name: a bit field as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x94d7b84c35, a2: 3, a3: 0x400, a4: -91, a5: 0x54a78f27f5, a6: 0x440, a7: -91, s0: 0x93a1be2925, s1: 0x480, s2: -91, s3: 0x4bfff24e85, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      hl.sdip a2, a0, [a3, 0]
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x94d7b84c3, a4: 0x54a78f27f, a7: 0x93a1be292, s2: 0x4bfff24e8, x3: 6, memory: {0x400: 0300000000000000 c3847b4d09, 0x440: 0300000000000000 7ff2784a05, 0x480: 0300000000000000 92e21b3a09, 0x4c0: 0300000000000000 e824ffbf04}}
  - name: a bit field as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x340af2d9d5, a2: -91, a3: 0x8646520b25, a4: -91, a5: 0xb471d68c75, a6: -91, a7: 0x949ba22795, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x340af2d9d, a2: 0x8646520b2, a4: 0xb471d68c7, a6: 0x949ba2279, x3: 4, memory: {0x400: 0300000000000000 9d2daf4003, 0x440: 0300000000000000 b220656408, 0x480: 0300000000000000 c7681d470b, 0x4c0: 0300000000000000 7922ba4909}}
  - name: a bit field as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 3, a3: 0xb08, a4: 0x4405, a5: 0xb08, a6: 0x4805, a7: 0xb08, s0: 0x4c05, memory: {0x400: ed1a, 0x440: a13e, 0x480: 15cb, 0x4c0: 5d80}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sdi a2, [a0, 1]
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      bxu a6, 4, 48, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a bit field as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: 2bab, 0x440: 07a9, 0x480: 7980, 0x4c0: 296e}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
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
  - name: a bit field as a store's index, at 1 to 4
    given: {a1: 85, a2: 3, a3: 0x400, a5: 0x440, a7: 117, s0: 0x480, s2: 37, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sb a2, [a3, a0]
      bxu a1, 4, 48, ->a4
      addi x3, 1, ->x3
      sb a2, [a5, a4]
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s0, a6]
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s3, s1]
      C.BSTOP
    expect: {a0: 5, a4: 5, a6: 7, s1: 2, x3: 6, memory: {0x405: 03, 0x445: 03, 0x487: 03, 0x4c2: 03}}
  - name: a bit field as a store's index, at 5 to 8
    given: {a1: 101, a3: 37, a5: 69, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a5, 4, 48, ->a6
      addi x3, 1, ->x3
      sb a7, [s0, a0]
      addi x3, 1, ->x3
      sb a7, [s1, a2]
      addi x3, 1, ->x3
      sb a7, [s2, a4]
      addi x3, 1, ->x3
      sb a7, [s3, a6]
      C.BSTOP
    expect: {a0: 6, a2: 2, a4: 4, a6: 4, x3: 4, memory: {0x406: 03, 0x442: 03, 0x484: 03, 0x4c4: 03}}
  - name: a bit field as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 3, a4: 0xb08, a5: 0x4405, a7: 0xb08, s0: 0x4805, s2: 0xb08, s3: 0x4c05, memory: {0x400: 0309, 0x440: 1d39, 0x480: c946, 0x4c0: 8d1a}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      ld.add [a0], a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x903, a4: 0x440, a6: 0x391d, a7: 0x480, s1: 0x46c9, s2: 0x4c0, s4: 0x1a8d, x3: 6, memory: {0x400: 06, 0x440: 20, 0x480: cc, 0x4c0: 90}}
  - name: a bit field as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: f5ee, 0x440: 7bd8, 0x480: b7bc, 0x4c0: 4b33}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0xeef5, s2: 0xd87b, s3: 0xbcb7, s4: 0x334b, x3: 4, memory: {0x400: f8, 0x440: 7e, 0x480: ba, 0x4c0: 4e}}
  - name: a bit field as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0xc7fbf45775, a2: 0x400, a3: -91, a4: 0xf4aa1d04c5, a5: 0x440, a6: -91, a7: 0x573b47c5c5, s0: 0x480, s1: -91, s2: 0x5a082097b5, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      sd.add [a2], a0
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0xc7fbf4577, a3: 0xf4aa1d04c, a6: 0x573b47c5c, s1: 0x5a082097b, x3: 6, memory: {0x400: 7745bf7f0c, 0x440: 4cd0a14a0f, 0x480: 5c7cb47305, 0x4c0: 7b0982a005}}
  - name: a bit field as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x6de3d1fb35, a2: -91, a3: 0xc7c356be25, a4: -91, a5: 0x7c6841a325, a6: -91, a7: 0x31cbf5c4c5, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0x6de3d1fb3, a2: 0xc7c356be2, a4: 0x7c6841a32, a6: 0x31cbf5c4c, x3: 4, memory: {0x400: b31f3dde06, 0x440: e26b357c0c, 0x480: 321a84c607, 0x4c0: 4c5cbf1c03}}
  - name: a bit field as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x72d43489c5, a2: 0x400, a3: -91, a4: 0x1c0f4b83f5, a5: 0x440, a6: -91, a7: 0x6e37518f75, s0: 0x480, s1: -91, s2: 0x792ad08495, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      casd [a2], zero, a0, ->zero
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x72d43489c, a3: 0x1c0f4b83f, a6: 0x6e37518f7, s1: 0x792ad0849, x3: 6, memory: {0x400: 9c48432d07, 0x440: 3fb8f4c001, 0x480: f71875e306, 0x4c0: 4908ad9207}}
  - name: a bit field as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0xb16fc4e075, a2: -91, a3: 0xbe0b3f6235, a4: -91, a5: 0x8e76b77a15, a6: -91, a7: 0x43c5c2c585, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0xb16fc4e07, a2: 0xbe0b3f623, a4: 0x8e76b77a1, a6: 0x43c5c2c58, x3: 4, memory: {0x400: 074efc160b, 0x440: 23f6b3e00b, 0x480: a1776be708, 0x4c0: 582c5c3c04}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91}
  cases:
  - name: a bit field as a floating left, at 1 to 4
    given: {a1: 0x3bf9f746a5, a2: 3, a4: -91, a5: 0x3185d52565, a7: -91, s0: 0x3ba1075605, s2: -91, s3: 0xe3913e7435}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      fadd.fd a0, a2, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x3bf9f746a, a3: 0x3bf9f746d, a4: 0x3185d5256, a6: 0x3185d5259, a7: 0x3ba107560, s1: 0x3ba107563, s2: 0xe3913e743, s4: 0xe3913e746, x3: 6}
  - name: a bit field as a floating left, at 5 to 8
    given: {a1: 0xd8349f3e05, a2: -91, a3: 0x298da4a9d5, a4: -91, a5: 0x32c7523db5, a6: -91, a7: 0x3b80bb0b05, s0: 3}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xd8349f3e0, a2: 0x298da4a9d, a4: 0x32c7523db, a6: 0x3b80bb0b0, s1: 0xd8349f3e3, s2: 0x298da4aa0, s3: 0x32c7523de, s4: 0x3b80bb0b3, x3: 4}
  - name: a bit field as a floating right, at 1 to 4
    given: {a1: 0x8a48d1ddb5, a2: 3, a4: -91, a5: 0xb5b6f6aaa5, a7: -91, s0: 0xff49e6e365, s2: -91, s3: 0xf10f098d75}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      fsub.fd a2, a0, ->a3
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x8a48d1ddb, a3: 0x80000008a48d1dd8, a4: 0xb5b6f6aaa, a6: 0x8000000b5b6f6aa7, a7: 0xff49e6e36, s1: 0x8000000ff49e6e33, s2: 0xf10f098d7, s4: 0x8000000f10f098d4, x3: 6}
  - name: a bit field as a floating right, at 5 to 8
    given: {a1: 0x1175fbc965, a2: -91, a3: 0x80302b90c5, a4: -91, a5: 0xf7e83763e5, a6: -91, a7: 0x4bbf792205, s0: 3}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1175fbc96, a2: 0x80302b90c, a4: 0xf7e83763e, a6: 0x4bbf79220, s1: 0x80000001175fbc93, s2: 0x800000080302b909, s3: 0x8000000f7e83763b, s4: 0x80000004bbf7921d, x3: 4}
  - name: a bit field as a floating addend, at 1 to 4
    given: {a1: 0x64059cbb75, a3: -91, a4: 0xfe53345b45, a6: -91, a7: 0xd97bde7065, s1: -91, s2: 0xed63186405}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      fmadd.fd zero, zero, a0, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x64059cbb7, a2: 0x64059cbb7, a3: 0xfe53345b4, a5: 0xfe53345b4, a6: 0xd97bde706, s0: 0xd97bde706, s1: 0xed6318640, s3: 0xed6318640, x3: 6}
  - name: a bit field as a floating addend, at 5 to 8
    given: {a1: 0x893ad966d5, a2: -91, a3: 0x4f773e1355, a4: -91, a5: 0xaac884cd05, a6: -91, a7: 0xef6e8a88d5}
    run: |
      C.BSTART.FP FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0x893ad966d, a2: 0x4f773e135, a4: 0xaac884cd0, a6: 0xef6e8a88d, s0: 0x893ad966d, s1: 0x4f773e135, s2: 0xaac884cd0, s3: 0xef6e8a88d, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a bit field as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x5e898188c5, a2: 0x5e898188c, a3: -91, a4: 0x7505b44d55, a5: 0x7505b44d5, a6: -91, a7: 0x8938a9b415, s0: 0x8938a9b41, s1: -91, s2: 0x3a2eacf695, s3: 0x3a2eacf69}
    run: |
      C.BSTART COND, 128
      bxu a1, 4, 48, ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      setc.eq a3, a5
      C.BSTOP
      C.BSTART COND, 128
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a6, s0
      C.BSTOP
      C.BSTART COND, 128
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, s3
      C.BSTOP
    expect: {tpc: 0x40c, a0: 0x5e898188c, a3: 0x7505b44d5, a6: 0x8938a9b41, s1: 0x3a2eacf69, x3: 6}
  - name: a bit field as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0xe247ef0005, a2: -91, a3: 0x38394a74c5, a4: -91, a5: 0xd3f11e70d5, a6: -91, a7: 0x588fcbc6c5, s0: 0xe247ef000, s1: 0x38394a74c, s2: 0xd3f11e70d, s3: 0x588fcbc6c}
    run: |
      C.BSTART COND, 128
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      setc.ne a0, s0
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
    expect: {tpc: 0x336, a0: 0xe247ef000, a2: 0x38394a74c, a4: 0xd3f11e70d, a6: 0x588fcbc6c, x3: 4}
  - name: a bit field as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x77a20f76a5, a2: 0x77a20f76a, a3: -91, a4: 0x72f0a69d95, a5: 0x72f0a69d9, a6: -91, a7: 0xa4847b99c5, s0: 0xa4847b99c, s1: -91, s2: 0x2cdcce0525, s3: 0x2cdcce052}
    run: |
      C.BSTART COND, 128
      bxu a1, 4, 48, ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      setc.ne a5, a3
      C.BSTOP
      C.BSTART COND, 128
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s0, a6
      C.BSTOP
      C.BSTART COND, 128
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s3, s1
      C.BSTOP
    expect: {a0: 0x77a20f76a, a3: 0x72f0a69d9, a6: 0xa4847b99c, s1: 0x2cdcce052, x3: 6}
  - name: a bit field as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x8fff887a35, a2: -91, a3: 0x2efeb51b75, a4: -91, a5: 0x2a7cf47a05, a6: -91, a7: 0xfd0047d755, s0: 0x8fff887a3, s1: 0x2efeb51b7, s2: 0x2a7cf47a0, s3: 0xfd0047d75}
    run: |
      C.BSTART COND, 128
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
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
      setc.ne s3, a6
      C.BSTOP
    expect: {tpc: 0x322, a0: 0x8fff887a3, a2: 0x2efeb51b7, a4: 0x2a7cf47a0, a6: 0xfd0047d75, x3: 4}
  - name: a bit field as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x2045, a3: 0x40c, a4: 0x3185, a6: 0x520, a7: 0x4245, s1: 0x62c, s2: 0x5305}
    run: |
      C.BSTART DIRECT, 128
      bxu a1, 4, 48, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x538, a0: 0x204, a2: 0x206, a3: 0x318, a5: 0x31a, a6: 0x424, s0: 0x426, s1: 0x530, s3: 0x532, x3: 6}
  - name: a bit field as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x2045, a3: 0x40c, a4: 0x3105, a6: 0x518, a7: 0x4225, s1: 0x62a, s2: 0x52e5}
    run: |
      C.BSTART DIRECT, 128
      bxu a1, 4, 48, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x536, a0: 0x204, a2: 0x206, a3: 0x310, a5: 0x312, a6: 0x422, s0: 0x424, s1: 0x52e, s3: 0x530, x3: 22}
  - name: a bit field as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x2045, a3: 0x408, a4: 0x30a5, a6: 0x50e, a7: 0x4105, s1: 0x614, s2: 0x5165}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      jr a0, 0
      addtpc 0, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x51c, a0: 0x204, a2: 0x204, a3: 0x30a, a5: 0x30a, a6: 0x410, s0: 0x410, s1: 0x516, s3: 0x516, x3: 6}
  - name: a bit field as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x20a5, a3: 0x40e, a4: 0x3125, a6: 0x516, a7: 0x4185, s1: 0x61c, s2: 0x5205}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x20a, a2: 0x20a, a3: 0x312, a5: 0x312, a6: 0x418, s0: 0x418, s1: 0x520, s3: 0x520, x3: 22}
  - name: a bit field as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x7f3b3bac85, a3: -91, a4: 0x6c8bcb1b35, a6: -91, a7: 0x29f2c68f05, s1: -91, s2: 0x4072941095}
    run: |
      C.BSTART.SYS FALL
      bxu a1, 4, 48, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x7f3b3bac8, a2: 0x7f3b3bac8, a3: 0x6c8bcb1b3, a5: 0x6c8bcb1b3, a6: 0x29f2c68f0, s0: 0x29f2c68f0, s1: 0x407294109, s3: 0x407294109, x3: 6}
  - name: a bit field as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0xd22f09d885, a3: -91, a4: 0x82521d94c5, a6: -91, a7: 0xba1c9a3bf5, s1: -91, s2: 0xbecccf3ad5}
    run: |
      C.BSTART.SYS FALL
      bxu a1, 4, 48, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xd22f09d88, a2: 0xd22f09d88, a3: 0x82521d94c, a5: 0x82521d94c, a6: 0xba1c9a3bf, s0: 0xba1c9a3bf, s1: 0xbecccf3ad, s3: 0xbecccf3ad, x3: 22}
  - name: a bit field as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xea3efa7575, a2: -91, a3: 0xe0a5975605, a4: -91, a5: 0x2e573ebc65, a6: -91, a7: 0x11f67ed8e5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      bxu a3, 4, 48, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xea3efa757, a2: 0xe0a597560, a4: 0x2e573ebc6, a6: 0x11f67ed8e, x3: 6, memory: {0x3c0: 8eed671f01000000 65bc3e572e000000 c6eb73e502000000 055697a5e0000000 6075590a0e000000 7575fa3eea000000 57a7efa30e}}
  - name: a bit field as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x5642f1d4e5, a2: -91, a3: 0xec4ab79995, a4: -91, a5: 0xc8da7a3665, a6: -91, a7: 0x6e9755f7a5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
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
    expect: {sp: 0x3c0, a0: 0x5642f1d4e, a2: 0xec4ab7999, a4: 0xc8da7a366, a6: 0x6e9755f7a, x3: 4, memory: {0x3c0: 7a5f75e906000000 65367adac8000000 66a3a78d0c000000 9599b74aec000000 9979abc40e000000 e5d4f14256000000 4e1d2f6405000000 01}}
  - name: a bit field as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x4005, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4805, a6: 0x4c0, a7: 0xb08, s0: 0x5005, s1: 0x540, s2: 0xb08, s3: 0x5805, s4: 0x5c0, memory: {0x400: 7d99, 0x440: a157a1517fcd63ff, 0x480: f18a, 0x4c0: 9d4f8d6f77cb794d, 0x500: 45c9, 0x540: adf7274389f3adfb, 0x580: 5ba7, 0x5c0: 3f1133f577971bfd}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      bxu s3, 4, 48, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: a157a1, 0x480: 9d4f8d, 0x500: adf727, 0x580: 3f1133}}
  - name: a bit field as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 152c, 0x440: bd9b, 0x480: 0b68, 0x4c0: 9ffe, 0x500: 9db9ef0bb76b172f, 0x540: b543fde50b09b5a7, 0x580: 137fe99fb73d49f3, 0x5c0: b1b3f5a50b9f775f}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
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
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: 9db9ef, 0x440: b543fd, 0x480: 137fe9, 0x4c0: b1b3f5}}
  - name: a bit field as a fill's value, at 1 to 4
    given: {a1: 37, a2: 0x400, a3: 3, a5: 117, a6: 0x440, s0: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a7, a3]
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s1, a3]
    expect: {a0: 2, a4: 7, a7: 2, s1: 7, x3: 6, memory: {0x400: 020202, 0x440: 070707, 0x480: 020202, 0x4c0: 070707}}
  - name: a bit field as a fill's value, at 5 to 8
    given: {a1: 85, a3: 69, a5: 117, a7: 101, s0: 0x400, s1: 3, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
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
    expect: {a0: 5, a2: 4, a4: 7, a6: 6, x3: 4, memory: {0x400: 050505, 0x440: 040404, 0x480: 070707, 0x4c0: 060606}}
  - name: a bit field as a copy's length, at 1 to 4
    given: {a1: 85, a2: 0x400, a3: 0x440, a5: 37, a6: 0x480, a7: 0x4c0, s1: 69, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 75e7d3619b83b55d, 0x4c0: 0b45dbcbd9d90b1b, 0x540: 7359e9b3fdf71b93, 0x5c0: cb6bb59f1d433b5b}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      bxu s1, 4, 48, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 5, a4: 2, s0: 4, s4: 2, x3: 6, memory: {0x400: 75e7d3619b, 0x480: 0b45, 0x500: 7359e9b3, 0x580: cb6b}}
  - name: a bit field as a copy's length, at 5 to 8
    given: {a1: 117, a3: 69, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0, s2: 0x500, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x440: 896b837b1d0b8547, 0x4c0: 95a1630fa9535dfd, 0x540: c769059bbbb9690d, 0x5c0: 9587bd5171177d21}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a1, 4, 48, ->a4
      bxu a3, 4, 48, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a5]
    expect: {a0: 7, a2: 4, a4: 7, a5: 4, x3: 4, memory: {0x400: 896b837b1d0b85, 0x480: 95a1630f, 0x500: c769059bbbb969, 0x580: 9587bd51}}
  - name: a bit field as a dimension, at 1 to 4
    given: {a1: 101, a2: 3, a4: 37, a6: 85, s0: 53}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a6, 4, 48, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu s0, 4, 48, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a3: 2
      a5: 5
      a7: 3
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: a bit field as a dimension, at 5 to 8
    given: {a1: 85, a4: 69, a6: 3}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a1, 4, 48, ->a2
      bxu a4, 4, 48, ->a3
      bxu a4, 4, 48, ->a5
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a2: 5
      a3: 4
      a5: 4
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3*4]}
  - name: a bit field as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0xdd4163da55, a2: -91, a3: 0x2e66294ac5, a4: -91, a5: 0x13b71ec075, a6: -91, a7: 0xed18ee1ec5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a3, 4, 48, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a5, 4, 48, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xdd4163da5
      a2: 0x2e66294ac
      a4: 0x13b71ec07
      a6: 0xed18ee1ec
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xd4163da5
            0xd4163da5
        T#2:
          dtype: U32
          rows: |
            0xe66294ac
            0xe66294ac
        T#3:
          dtype: U32
          rows: |
            0x3b71ec07
            0x3b71ec07
        T#4:
          dtype: U32
          rows: |
            0xd18ee1ec
            0xd18ee1ec
  - name: a bit field as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x7f94efcf75, a2: -91, a3: 0x72f946a735, a4: -91, a5: 0x3dc4b1e9b5, a6: -91, a7: 0x95b0ac3ad5}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a5, 4, 48, ->a4
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x7f94efcf7
      a2: 0x72f946a73
      a4: 0x3dc4b1e9b
      a6: 0x95b0ac3ad
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xf94efcf7
            0xf94efcf7
        T#2:
          dtype: U32
          rows: |
            0x2f946a73
            0x2f946a73
        T#3:
          dtype: U32
          rows: |
            0xdc4b1e9b
            0xdc4b1e9b
        T#4:
          dtype: U32
          rows: |
            0x5b0ac3ad
            0x5b0ac3ad
  - name: a bit field as a tile's stride, at 1 to 4
    given: {a1: 37, a2: 0x400, a4: 85, a5: 0x440, a7: 69, s0: 0x480, s2: 101, s3: 0x4c0, memory: {0x400: 33579be9ab1ff31f, 0x440: ebb5a1d97bf76939, 0x480: d13de70713590b2f, 0x4c0: 99bfe79bb37d539b}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a4, 4, 48, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu a7, 4, 48, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      bxu s2, 4, 48, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a3: 5
      a6: 4
      s1: 6
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            51
            155
        T#2:
          dtype: U8
          rows: |
            235
            247
        T#3:
          dtype: U8
          rows: |
            209
            19
        T#4:
          dtype: U8
          rows: |
            153
            83
  - name: a bit field as a tile's stride, at 5 to 8
    given: {a1: 85, a3: 53, a6: 69, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 65a90169bf61271d, 0x440: 2747c5ef5d57f715, 0x480: 69ffe7931fafb73f, 0x4c0: 8303fba301fd61f5}}
    run: |
      C.BSTART.STD FALL
      bxu a1, 4, 48, ->a0
      bxu a3, 4, 48, ->a2
      bxu a1, 4, 48, ->a4
      bxu a6, 4, 48, ->a5
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a2: 3
      a4: 5
      a5: 4
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            101
            97
        T#2:
          dtype: U8
          rows: |
            39
            239
        T#3:
          dtype: U8
          rows: |
            105
            175
        T#4:
          dtype: U8
          rows: |
            131
            1
  - name: a selection as a sum's left, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x490afbd6a, a4: -91, a5: 0x39e224591, a7: -91, s0: 0x1bf0beaff, s2: -91, s3: 0xb9fe91915}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      add a0, a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      add a4, a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a1, ->s4
      C.BSTOP
    expect: {a0: 0x490afbd6a, a3: 0x490afbd6d, a4: 0x39e224591, a6: 0x39e224594, a7: 0x1bf0beaff, s1: 0x1bf0beb02, s2: 0xb9fe91915, s4: 0xb9fe91918, x3: 6}
  - name: a selection as a sum's left, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xdef93acf9, a3: -91, a4: 0x10bc12944, a5: -91, a6: 0x55df6c700, a7: -91, s0: 0x15fa4a406}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      add a0, a1, ->s1
      addi x3, 1, ->x3
      add a3, a1, ->s2
      addi x3, 1, ->x3
      add a5, a1, ->s3
      addi x3, 1, ->x3
      add a7, a1, ->s4
      C.BSTOP
    expect: {a0: 0xdef93acf9, a3: 0x10bc12944, a5: 0x55df6c700, a7: 0x15fa4a406, s1: 0xdef93acfc, s2: 0x10bc12947, s3: 0x55df6c703, s4: 0x15fa4a409, x3: 4}
  - name: a selection as a sum's left, at 11 to 33
    given: {a0: -91, a1: 3, a2: 0x6afa1aeed, a4: -91, a5: 0xc6e1bc4dc, a7: -91, s0: 0xaa5780aeb, s2: -91, s3: 0x55afd0c4c}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a1, ->s4
      C.BSTOP
    expect: {a0: 0x6afa1aeed, a3: 0x6afa1aef0, a4: 0xc6e1bc4dc, a6: 0xc6e1bc4df, a7: 0xaa5780aeb, s1: 0xaa5780aee, s2: 0x55afd0c4c, s4: 0x55afd0c4f, x3: 79}
  - name: a selection as a sum's right, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x8fc238f88, a4: -91, a5: 0x4d5a6c60f, a7: -91, s0: 0xe04232345, s2: -91, s3: 0x4051249d8}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sub a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      sub a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, s2, ->s4
      C.BSTOP
    expect: {a0: 0x8fc238f88, a3: 0xfffffff703dc707b, a4: 0x4d5a6c60f, a6: 0xfffffffb2a5939f4, a7: 0xe04232345, s1: 0xfffffff1fbdcdcbe, s2: 0x4051249d8, s4: 0xfffffffbfaedb62b, x3: 6}
  - name: a selection as a sum's right, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x800f0bc48, a3: -91, a4: 0x21dcc9673, a5: -91, a6: 0xbddf3488d, a7: -91, s0: 0x145cb9dba}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      sub a1, a0, ->s1
      addi x3, 1, ->x3
      sub a1, a3, ->s2
      addi x3, 1, ->x3
      sub a1, a5, ->s3
      addi x3, 1, ->x3
      sub a1, a7, ->s4
      C.BSTOP
    expect: {a0: 0x800f0bc48, a3: 0x21dcc9673, a5: 0xbddf3488d, a7: 0x145cb9dba, s1: 0xfffffff7ff0f43bb, s2: 0xfffffffde2336990, s3: 0xfffffff4220cb776, s4: 0xfffffffeba346249, x3: 4}
  - name: a selection as a shifted value, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x2680578e5, a4: -91, a5: 0x79cc2abfe, a7: -91, s0: 0x734fde5d8, s2: -91, s3: 0x9b2aea15d}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sll a0, a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      sll a4, a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a1, ->s4
      C.BSTOP
    expect: {a0: 0x2680578e5, a3: 0x13402bc728, a4: 0x79cc2abfe, a6: 0x3ce6155ff0, a7: 0x734fde5d8, s1: 0x39a7ef2ec0, s2: 0x9b2aea15d, s4: 0x4d95750ae8, x3: 6}
  - name: a selection as a shifted value, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xf547cfa97, a3: -91, a4: 0x525cfa520, a5: -91, a6: 0x9364f65c5, a7: -91, s0: 0x1df5eb769}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      sll a0, a1, ->s1
      addi x3, 1, ->x3
      sll a3, a1, ->s2
      addi x3, 1, ->x3
      sll a5, a1, ->s3
      addi x3, 1, ->x3
      sll a7, a1, ->s4
      C.BSTOP
    expect: {a0: 0xf547cfa97, a3: 0x525cfa520, a5: 0x9364f65c5, a7: 0x1df5eb769, s1: 0x7aa3e7d4b8, s2: 0x292e7d2900, s3: 0x49b27b2e28, s4: 0xefaf5bb48, x3: 4}
  - name: a selection as a shift amount, at 1 to 4
    given: {a1: 3, a2: 6, a5: 2, s0: 4}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sll a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      sll a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a7, ->s1
      csel a1, a2, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, s2, ->s3
      C.BSTOP
    expect: {a0: 6, a3: 0xc0, a4: 2, a6: 12, a7: 4, s1: 48, s2: 6, s3: 0xc0, x3: 6}
  - name: a selection as a shift amount, at 5 to 8
    given: {a1: 3, a2: 4, a6: 6}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a2, zero, ->a3
      csel a1, a1, zero, ->a4
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      sll a1, a0, ->a7
      addi x3, 1, ->x3
      sll a1, a3, ->s0
      addi x3, 1, ->x3
      sll a1, a4, ->s1
      addi x3, 1, ->x3
      sll a1, a5, ->s2
      C.BSTOP
    expect: {a0: 4, a3: 4, a4: 3, a5: 6, a7: 48, s0: 48, s1: 24, s2: 0xc0, x3: 4}
  - name: a selection as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x64ca79688, a4: -91, a5: 0xf8314ae1d, a7: -91, s0: 0xf1c34253f, s2: -91, s3: 0x9a60d506c}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      bxu a0, 0, 48, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x64ca79688, a3: 0x64ca79688, a4: 0xf8314ae1d, a6: 0xf8314ae1d, a7: 0xf1c34253f, s1: 0xf1c34253f, s2: 0x9a60d506c, s4: 0x9a60d506c, x3: 6}
  - name: a selection as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xe2657a996, a3: -91, a4: 0xe39cdc426, a5: -91, a6: 0x58160a987, a7: -91, s0: 0x1b1dfca91}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xe2657a996, a3: 0xe39cdc426, a5: 0x58160a987, a7: 0x1b1dfca91, s1: 0xe2657a996, s2: 0xe39cdc426, s3: 0x58160a987, s4: 0x1b1dfca91, x3: 4}
  - name: a selection as a predicate, at 1 to 4
    given: {a1: 3, a2: 5, a5: 4, s0: 7}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a0, a1, zero, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      csel a4, a1, zero, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a1, zero, ->s1
      csel a1, a5, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a1, zero, ->s3
      C.BSTOP
    expect: {a0: 5, a3: 3, a4: 4, a6: 3, a7: 7, s1: 3, s2: 4, s3: 3, x3: 6}
  - name: a selection as a predicate, at 5 to 8
    given: {a1: 3, a2: 2, a5: 4}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a2, zero, ->a3
      csel a1, a5, zero, ->a4
      csel a1, a2, zero, ->a6
      addi x3, 1, ->x3
      csel a0, a1, zero, ->a7
      addi x3, 1, ->x3
      csel a3, a1, zero, ->s0
      addi x3, 1, ->x3
      csel a4, a1, zero, ->s1
      addi x3, 1, ->x3
      csel a6, a1, zero, ->s2
      C.BSTOP
    expect: {a0: 2, a3: 2, a4: 4, a6: 2, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
  - name: a selection as a false predicate, at 1 to 4
    given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.STD FALL
      csel a1, zero, zero, ->a0
      csel a0, a2, a1, ->a3
      csel a1, zero, zero, ->a4
      addi x3, 1, ->x3
      csel a4, a2, a1, ->a5
      csel a1, zero, zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a2, a1, ->a7
      csel a1, zero, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a1, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a selection as a false predicate, at 5 to 8
    given: {a0: 5, a1: 3, a2: 5, a3: 5, a4: 5, a5: 0xfff1}
    run: |
      C.BSTART.STD FALL
      csel a1, zero, zero, ->a0
      csel a1, zero, zero, ->a2
      csel a1, zero, zero, ->a3
      csel a1, zero, zero, ->a4
      addi x3, 1, ->x3
      csel a0, a5, a1, ->a6
      addi x3, 1, ->x3
      csel a2, a5, a1, ->a7
      addi x3, 1, ->x3
      csel a3, a5, a1, ->s0
      addi x3, 1, ->x3
      csel a4, a5, a1, ->s1
      C.BSTOP
    expect: {a0: 0, a2: 0, a3: 0, a4: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
  - name: a selection as a true choice, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x5a29d0720, a4: -91, a5: 0xc338d9bb3, a7: -91, s0: 0xc4349bc4e, s2: -91, s3: 0x78284dee7}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a0, zero, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      csel a1, a4, zero, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, a7, zero, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x5a29d0720, a3: 0x5a29d0720, a4: 0xc338d9bb3, a6: 0xc338d9bb3, a7: 0xc4349bc4e, s1: 0xc4349bc4e, s2: 0x78284dee7, s4: 0x78284dee7, x3: 6}
  - name: a selection as a true choice, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x1dd5fbadb, a3: -91, a4: 0x7bbdbf974, a5: -91, a6: 0x9cc790e9e, a7: -91, s0: 0xf772d35bc}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      csel a1, a0, zero, ->s1
      addi x3, 1, ->x3
      csel a1, a3, zero, ->s2
      addi x3, 1, ->x3
      csel a1, a5, zero, ->s3
      addi x3, 1, ->x3
      csel a1, a7, zero, ->s4
      C.BSTOP
    expect: {a0: 0x1dd5fbadb, a3: 0x7bbdbf974, a5: 0x9cc790e9e, a7: 0xf772d35bc, s1: 0x1dd5fbadb, s2: 0x7bbdbf974, s3: 0x9cc790e9e, s4: 0xf772d35bc, x3: 4}
  - name: a selection as a false choice, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x6901f89ad, a4: -91, a5: 0x1061addef, a7: -91, s0: 0xd32eee47f, s2: -91, s3: 0xd7860d838}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel zero, a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      csel zero, a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, s2, ->s4
      C.BSTOP
    expect: {a0: 0x6901f89ad, a3: 0x6901f89ad, a4: 0x1061addef, a6: 0x1061addef, a7: 0xd32eee47f, s1: 0xd32eee47f, s2: 0xd7860d838, s4: 0xd7860d838, x3: 6}
  - name: a selection as a false choice, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xda4f933b9, a3: -91, a4: 0xee87bb1ff, a5: -91, a6: 0x65d8dd292, a7: -91, s0: 0x371679bdc}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      csel zero, a1, a0, ->s1
      addi x3, 1, ->x3
      csel zero, a1, a3, ->s2
      addi x3, 1, ->x3
      csel zero, a1, a5, ->s3
      addi x3, 1, ->x3
      csel zero, a1, a7, ->s4
      C.BSTOP
    expect: {a0: 0xda4f933b9, a3: 0xee87bb1ff, a5: 0x65d8dd292, a7: 0x371679bdc, s1: 0xda4f933b9, s2: 0xee87bb1ff, s3: 0x65d8dd292, s4: 0x371679bdc, x3: 4}
  - name: a selection as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xf03cf8e64, a4: -91, a5: 0x6e4c74390, a7: -91, s0: 0x9c5d1d865, s2: -91, s3: 0x695aceb84}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      cmp.eq a0, a2, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a5, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, s0, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s3, ->s4
      C.BSTOP
    expect: {a0: 0xf03cf8e64, a3: 1, a4: 0x6e4c74390, a6: 1, a7: 0x9c5d1d865, s1: 1, s2: 0x695aceb84, s4: 1, x3: 6}
  - name: a selection as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x50b9024e4, a3: -91, a4: 0x8432ff4e0, a5: -91, a6: 0xaee2db891, a7: -91, s0: 0x946ab0ed7}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      cmp.eq a0, a2, ->s1
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->s2
      addi x3, 1, ->x3
      cmp.eq a5, a6, ->s3
      addi x3, 1, ->x3
      cmp.eq a7, s0, ->s4
      C.BSTOP
    expect: {a0: 0x50b9024e4, a3: 0x8432ff4e0, a5: 0xaee2db891, a7: 0x946ab0ed7, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a selection as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xa433e1112, a4: -91, a5: 0x969ed39e5, a7: -91, s0: 0x57921ce4e, s2: -91, s3: 0x516d4dbf9}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      cmp.eq a2, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      cmp.eq a5, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s2, ->s4
      C.BSTOP
    expect: {a0: 0xa433e1112, a3: 1, a4: 0x969ed39e5, a6: 1, a7: 0x57921ce4e, s1: 1, s2: 0x516d4dbf9, s4: 1, x3: 6}
  - name: a selection as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xed22c419b, a3: -91, a4: 0x791252bde, a5: -91, a6: 0xc33d4b0ef, a7: -91, s0: 0xcdd70dce9}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      cmp.eq a2, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->s2
      addi x3, 1, ->x3
      cmp.eq a6, a5, ->s3
      addi x3, 1, ->x3
      cmp.eq s0, a7, ->s4
      C.BSTOP
    expect: {a0: 0xed22c419b, a3: 0x791252bde, a5: 0xc33d4b0ef, a7: 0xcdd70dce9, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a selection as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x220305729, a4: -91, a5: 0xa06b76c1c, a7: -91, s0: 0x5ff62bedf, s2: -91, s3: 0xbc50d7989}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      mul a0, a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      mul a4, a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a1, ->s4
      C.BSTOP
    expect: {a0: 0x220305729, a3: 0x66091057b, a4: 0xa06b76c1c, a6: 0x1e14264454, a7: 0x5ff62bedf, s1: 0x11fe283c9d, s2: 0xbc50d7989, s4: 0x234f286c9b, x3: 6}
  - name: a selection as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xb52832821, a3: -91, a4: 0xe29bd880a, a5: -91, a6: 0xa46eb3bfb, a7: -91, s0: 0x93813d81d}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      mul a0, a1, ->s1
      addi x3, 1, ->x3
      mul a3, a1, ->s2
      addi x3, 1, ->x3
      mul a5, a1, ->s3
      addi x3, 1, ->x3
      mul a7, a1, ->s4
      C.BSTOP
    expect: {a0: 0xb52832821, a3: 0xe29bd880a, a5: 0xa46eb3bfb, a7: 0x93813d81d, s1: 0x21f7897863, s2: 0x2a7d38981e, s3: 0x1ed4c1b3f1, s4: 0x1ba83b8857, x3: 4}
  - name: a selection as a multiplier, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xc6ecc4631, a4: -91, a5: 0x80c2cd8f7, a7: -91, s0: 0xc3aa862a5, s2: -91, s3: 0x8e7ee3411}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      mul a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      mul a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc6ecc4631, a3: 0x254c64d293, a4: 0x80c2cd8f7, a6: 0x1824868ae5, a7: 0xc3aa862a5, s1: 0x24aff927ef, s2: 0x8e7ee3411, s4: 0x1ab7ca9c33, x3: 6}
  - name: a selection as a multiplier, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x4d4a2efe3, a3: -91, a4: 0x30fa8a69d, a5: -91, a6: 0x6cf0bd6cb, a7: -91, s0: 0x9f462a5b7}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      mul a1, a0, ->s1
      addi x3, 1, ->x3
      mul a1, a3, ->s2
      addi x3, 1, ->x3
      mul a1, a5, ->s3
      addi x3, 1, ->x3
      mul a1, a7, ->s4
      C.BSTOP
    expect: {a0: 0x4d4a2efe3, a3: 0x30fa8a69d, a5: 0x6cf0bd6cb, a7: 0x9f462a5b7, s1: 0xe7de8cfa9, s2: 0x92ef9f3d7, s3: 0x146d238461, s4: 0x1ddd27f125, x3: 4}
  - name: a selection as an addend, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x23e0fe24b, a4: -91, a5: 0xb4591324c, a7: -91, s0: 0xae2bd78c1, s2: -91, s3: 0xdd165d2d2}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      madd a1, a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      madd a1, a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, s2, ->s4
      C.BSTOP
    expect: {a0: 0x23e0fe24b, a3: 0x23e0fe254, a4: 0xb4591324c, a6: 0xb45913255, a7: 0xae2bd78c1, s1: 0xae2bd78ca, s2: 0xdd165d2d2, s4: 0xdd165d2db, x3: 6}
  - name: a selection as an addend, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xe3c92c97c, a3: -91, a4: 0x7050e3bcb, a5: -91, a6: 0xa338a4262, a7: -91, s0: 0xbee2b25af}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      madd a1, a1, a0, ->s1
      addi x3, 1, ->x3
      madd a1, a1, a3, ->s2
      addi x3, 1, ->x3
      madd a1, a1, a5, ->s3
      addi x3, 1, ->x3
      madd a1, a1, a7, ->s4
      C.BSTOP
    expect: {a0: 0xe3c92c97c, a3: 0x7050e3bcb, a5: 0xa338a4262, a7: 0xbee2b25af, s1: 0xe3c92c985, s2: 0x7050e3bd4, s3: 0xa338a426b, s4: 0xbee2b25b8, x3: 4}
  - name: a selection as a dividend, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x7e982ebd9, a3: 0xfff1, a5: -91, a6: 0xc4dd97ef3, s0: -91, s1: 0x77060348b, s3: -91, s4: 0xec8da447a}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      rem a0, a3, ->a4
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      csel a1, s1, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      csel a1, s4, zero, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x7e982ebd9, a4: 0xa170, a5: 0xc4dd97ef3, a7: 0x1981, s0: 0x77060348b, s2: 0xd0ac, s3: 0xec8da447a, s5: 0x1642, x3: 6}
  - name: a selection as a dividend, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x1d08d9524, a3: -91, a4: 0xa74602751, a5: -91, a6: 0xfca3750e0, a7: -91, s0: 0x5fdf8a218, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x1d08d9524, a3: 0xa74602751, a5: 0xfca3750e0, a7: 0x5fdf8a218, s2: 0xcefc, s3: 0x224, s4: 0x37fc, s5: 0x88e6, x3: 4}
  - name: a selection as a divisor, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x6c7247054, a3: 0xffff7fffffffffb3, a5: -91, a6: 0xb18cce3ab, s0: -91, s1: 0xf2759ab91, s3: -91, s4: 0x3c299b183}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      div a3, a0, ->a4
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      csel a1, s1, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      csel a1, s4, zero, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x6c7247054, a4: 0xffffffffffffed1e, a5: 0xb18cce3ab, a7: 0xfffffffffffff478, s0: 0xf2759ab91, s2: 0xfffffffffffff78e, s3: 0x3c299b183, s5: 0xffffffffffffddf6, x3: 6}
  - name: a selection as a divisor, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xc28d14b29, a3: -91, a4: 0xd559dc25d, a5: -91, a6: 0x7eaa28ed9, a7: -91, s0: 0x40c7c4e5e, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xc28d14b29, a3: 0xd559dc25d, a5: 0x7eaa28ed9, a7: 0x40c7c4e5e, s2: 0xfffffffffffff57a, s3: 0xfffffffffffff667, s4: 0xffffffffffffefd5, s5: 0xffffffffffffe063, x3: 4}
  - name: a selection as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 3, a2: 0x400, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 3b7d, 0x440: 917d, 0x480: 6907, 0x4c0: 656c}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      ldi [a0, 0], ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x7d3b, a4: 0x440, a6: 0x7d91, a7: 0x480, s1: 0x769, s2: 0x4c0, s4: 0x6c65, x3: 6}
  - name: a selection as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: bf8a, 0x440: 99af, 0x480: 89a3, 0x4c0: c3a9}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x8abf, s2: 0xaf99, s3: 0xa389, s4: 0xa9c3, x3: 4}
  - name: a selection as a load's index, at 1 to 4
    given: {a1: 3, a2: 2, a3: 0x400, a6: 7, a7: 0x440, s2: 0x480, s5: 5, s6: 0x4c0, memory: {0x400: 27e18fafe3e5df17, 0x440: b5294d89afafc37b, 0x480: d37b7d773793b5f9, 0x4c0: b98fe9e7c3455b03}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      lbu [a3, a0], ->a4
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      csel a1, a2, zero, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s1], ->s3
      csel a1, s5, zero, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 2, a4: 0x8f, a5: 7, s0: 123, s1: 2, s3: 125, s4: 5, s7: 69, x3: 6}
  - name: a selection as a load's index, at 5 to 8
    given: {a1: 3, a2: 4, a5: 5, a7: 7, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 778bc1b9e7e925c1, 0x440: 7d3963e12d7ff519, 0x480: e745bf2ff9f3417d, 0x4c0: 87d7373defafaf95}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a2, zero, ->a3
      csel a1, a5, zero, ->a4
      csel a1, a7, zero, ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 4, a3: 4, a4: 5, a6: 7, s1: 0xe7, s3: 45, s5: 0xf3, s7: 0x95, x3: 4}
  - name: a selection as a store's data, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x418c5589c, a3: 0x400, a4: -91, a5: 0x5f34ef1cb, a6: 0x440, a7: -91, s0: 0xfe519ba1a, s1: 0x480, s2: -91, s3: 0x9a677ffee, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sdi a0, [a3, 0]
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x418c5589c, a4: 0x5f34ef1cb, a7: 0xfe519ba1a, s2: 0x9a677ffee, x3: 6, memory: {0x400: 9c58c51804, 0x440: cbf14ef305, 0x480: 1aba19e50f, 0x4c0: eeff77a609}}
  - name: a selection as a store's data, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x1ae135387, a3: -91, a4: 0x2d8d069a6, a5: -91, a6: 0xe70864b20, a7: -91, s0: 0x3f33ab487, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x1ae135387, a3: 0x2d8d069a6, a5: 0xe70864b20, a7: 0x3f33ab487, x3: 4, memory: {0x400: 875313ae01, 0x440: a669d0d802, 0x480: 204b86700e, 0x4c0: 87b43af303}}
  - name: a selection as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xe5d91b19a, a3: 0x400, a4: -91, a5: 0x8323dcf54, a6: 0x440, a7: -91, s0: 0x35a2e3fc4, s1: 0x480, s2: -91, s3: 0xea803ed6e, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      hl.sdip a1, a0, [a3, 0]
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      hl.sdip a1, a4, [a6, 0]
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, a7, [s1, 0]
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xe5d91b19a, a4: 0x8323dcf54, a7: 0x35a2e3fc4, s2: 0xea803ed6e, x3: 6, memory: {0x400: 0300000000000000 9ab1915d0e, 0x440: 0300000000000000 54cf3d3208, 0x480: 0300000000000000 c43f2e5a03, 0x4c0: 0300000000000000 6eed03a80e}}
  - name: a selection as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x27586a8a6, a3: -91, a4: 0xbfcd568f7, a5: -91, a6: 0x2b7fba2a3, a7: -91, s0: 0x9ec4e89d8, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      hl.sdip a1, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip a1, a3, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip a1, a5, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip a1, a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x27586a8a6, a3: 0xbfcd568f7, a5: 0x2b7fba2a3, a7: 0x9ec4e89d8, x3: 4, memory: {0x400: 0300000000000000 a6a8867502, 0x440: 0300000000000000 f768d5fc0b, 0x480: 0300000000000000 a3a2fbb702, 0x4c0: 0300000000000000 d8894eec09}}
  - name: a selection as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: d302, 0x440: f3ab, 0x480: 8b64, 0x4c0: 9349}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sdi a1, [a0, 1]
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      sdi a1, [a3, 1]
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [a5, 1]
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a selection as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 27ba, 0x440: 47b9, 0x480: 3375, 0x4c0: 6d59}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      sdi a1, [a0, 1]
      addi x3, 1, ->x3
      sdi a1, [a3, 1]
      addi x3, 1, ->x3
      sdi a1, [a5, 1]
      addi x3, 1, ->x3
      sdi a1, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a selection as a store's index, at 1 to 4
    given: {a1: 3, a2: 5, a3: 0x400, a5: 0x440, a7: 0x480, s1: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sb a1, [a3, a0]
      csel a1, a1, zero, ->a4
      addi x3, 1, ->x3
      sb a1, [a5, a4]
      csel a1, a2, zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a7, a6]
      csel a1, a2, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s1, s0]
      C.BSTOP
    expect: {a0: 5, a4: 3, a6: 5, s0: 5, x3: 6, memory: {0x405: 03, 0x443: 03, 0x485: 03, 0x4c5: 03}}
  - name: a selection as a store's index, at 5 to 8
    given: {a1: 3, a2: 7, a4: 5, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a2, zero, ->a5
      csel a1, a4, zero, ->a6
      addi x3, 1, ->x3
      sb a1, [a7, a0]
      addi x3, 1, ->x3
      sb a1, [s0, a3]
      addi x3, 1, ->x3
      sb a1, [s1, a5]
      addi x3, 1, ->x3
      sb a1, [s2, a6]
      C.BSTOP
    expect: {a0: 7, a3: 5, a5: 7, a6: 5, x3: 4, memory: {0x407: 03, 0x445: 03, 0x487: 03, 0x4c5: 03}}
  - name: a selection as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 3, a2: 0x400, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 67bc, 0x440: c98a, 0x480: ff81, 0x4c0: 8333}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      ld.add [a0], a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a1, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xbc67, a4: 0x440, a6: 0x8ac9, a7: 0x480, s1: 0x81ff, s2: 0x4c0, s4: 0x3383, x3: 6, memory: {0x400: 6a, 0x440: cc, 0x480: 0282, 0x4c0: 86}}
  - name: a selection as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 234b, 0x440: 4978, 0x480: 918a, 0x4c0: 9115}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      ld.add [a0], a1, ->s1
      addi x3, 1, ->x3
      ld.add [a3], a1, ->s2
      addi x3, 1, ->x3
      ld.add [a5], a1, ->s3
      addi x3, 1, ->x3
      ld.add [a7], a1, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x4b23, s2: 0x7849, s3: 0x8a91, s4: 0x1591, x3: 4, memory: {0x400: 26, 0x440: 4c, 0x480: 94, 0x4c0: 94}}
  - name: a selection as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xf89b49a34, a3: 0x400, a4: -91, a5: 0x82f0d9612, a6: 0x440, a7: -91, s0: 0x48cd7b24e, s1: 0x480, s2: -91, s3: 0x93bde6bad, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      sd.add [a3], a0
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xf89b49a34, a4: 0x82f0d9612, a7: 0x48cd7b24e, s2: 0x93bde6bad, x3: 6, memory: {0x400: 349ab4890f, 0x440: 12960d2f08, 0x480: 4eb2d78c04, 0x4c0: ad6bde3b09}}
  - name: a selection as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x210d701fa, a3: -91, a4: 0xdd518362a, a5: -91, a6: 0xbace5e84e, a7: -91, s0: 0x88424a1c3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x210d701fa, a3: 0xdd518362a, a5: 0xbace5e84e, a7: 0x88424a1c3, x3: 4, memory: {0x400: fa01d71002, 0x440: 2a3618d50d, 0x480: 4ee8e5ac0b, 0x4c0: c3a1248408}}
  - name: a selection as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x5a9cbe985, a3: 0x400, a4: -91, a5: 0x90366cd97, a6: 0x440, a7: -91, s0: 0xd14673213, s1: 0x480, s2: -91, s3: 0x62bbdc749, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      casd [a3], zero, a0, ->zero
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x5a9cbe985, a4: 0x90366cd97, a7: 0xd14673213, s2: 0x62bbdc749, x3: 6, memory: {0x400: 85e9cba905, 0x440: 97cd660309, 0x480: 133267140d, 0x4c0: 49c7bd2b06}}
  - name: a selection as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0xd98c55e26, a3: -91, a4: 0x178a9ade2, a5: -91, a6: 0x2ca3b8843, a7: -91, s0: 0x3113463ba, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0xd98c55e26, a3: 0x178a9ade2, a5: 0x2ca3b8843, a7: 0x3113463ba, x3: 4, memory: {0x400: 265ec5980d, 0x440: e2ada97801, 0x480: 43883bca02, 0x4c0: ba63341103}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a7: -91}
  cases:
  - name: a selection as a floating left, at 1 to 4
    given: {a2: 0x724639d67, a4: -91, a5: 0x7e53bb0b0, s0: 0xd4a334412, s2: -91, s3: 0x94c8c0b60}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      fadd.fd a0, a1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a1, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a1, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a1, ->s4
      C.BSTOP
    expect: {a0: 0x724639d67, a3: 0x724639d6a, a4: 0x7e53bb0b0, a6: 0x7e53bb0b3, a7: 0xd4a334412, s1: 0xd4a334415, s2: 0x94c8c0b60, s4: 0x94c8c0b63, x3: 6}
  - name: a selection as a floating left, at 5 to 8
    given: {a2: 0x82de13706, a3: -91, a4: 0xca6397209, a5: -91, a6: 0xdde379719, s0: 0xe3430917e}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      fadd.fd a0, a1, ->s1
      addi x3, 1, ->x3
      fadd.fd a3, a1, ->s2
      addi x3, 1, ->x3
      fadd.fd a5, a1, ->s3
      addi x3, 1, ->x3
      fadd.fd a7, a1, ->s4
      C.BSTOP
    expect: {a0: 0x82de13706, a3: 0xca6397209, a5: 0xdde379719, a7: 0xe3430917e, s1: 0x82de13709, s2: 0xca639720c, s3: 0xdde37971c, s4: 0xe34309181, x3: 4}
  - name: a selection as a floating right, at 1 to 4
    given: {a2: 0xb6e76a296, a4: -91, a5: 0x331a79075, s0: 0x98f0deecb, s2: -91, s3: 0x4cabb050a}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      fsub.fd a1, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      fsub.fd a1, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, s2, ->s4
      C.BSTOP
    expect: {a0: 0xb6e76a296, a3: 0x8000000b6e76a293, a4: 0x331a79075, a6: 0x8000000331a79072, a7: 0x98f0deecb, s1: 0x800000098f0deec8, s2: 0x4cabb050a, s4: 0x80000004cabb0507, x3: 6}
  - name: a selection as a floating right, at 5 to 8
    given: {a2: 0xc4a59df67, a3: -91, a4: 0x99d62fd49, a5: -91, a6: 0x1edbf969e, s0: 0x8a3bd8b81}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      fsub.fd a1, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd a1, a3, ->s2
      addi x3, 1, ->x3
      fsub.fd a1, a5, ->s3
      addi x3, 1, ->x3
      fsub.fd a1, a7, ->s4
      C.BSTOP
    expect: {a0: 0xc4a59df67, a3: 0x99d62fd49, a5: 0x1edbf969e, a7: 0x8a3bd8b81, s1: 0x8000000c4a59df64, s2: 0x800000099d62fd46, s3: 0x80000001edbf969b, s4: 0x80000008a3bd8b7e, x3: 4}
  - name: a selection as a floating addend, at 1 to 4
    given: {a2: 0x62766ad01, a4: -91, a5: 0xe546d2a06, s0: 0xdf13d49c9, s2: -91, s3: 0xdd628e8ba}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      fmadd.fd zero, zero, a0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x62766ad01, a3: 0x62766ad01, a4: 0xe546d2a06, a6: 0xe546d2a06, a7: 0xdf13d49c9, s1: 0xdf13d49c9, s2: 0xdd628e8ba, s4: 0xdd628e8ba, x3: 6}
  - name: a selection as a floating addend, at 5 to 8
    given: {a2: 0xa3d24407c, a3: -91, a4: 0xbadd61900, a5: -91, a6: 0xa10ee48c6, s0: 0x2d1ecc9b5}
    run: |
      C.BSTART.FP FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0xa3d24407c, a3: 0xbadd61900, a5: 0xa10ee48c6, a7: 0x2d1ecc9b5, s1: 0xa3d24407c, s2: 0xbadd61900, s3: 0xa10ee48c6, s4: 0x2d1ecc9b5, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a selection as a condition's left, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x94ac5d20e, a3: -91, a4: 0xf7d876923, a5: -91, a6: 0xebabd88fe, a7: -91, s0: 0xd78b53490}
    run: |
      C.BSTART COND, 128
      csel a1, a2, zero, ->a0
      setc.eq a0, a2
      C.BSTOP
      C.BSTART COND, 128
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      setc.eq a3, a4
      C.BSTOP
      C.BSTART COND, 128
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a5, a6
      C.BSTOP
      C.BSTART COND, 128
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, s0
      C.BSTOP
    expect: {tpc: 0x32c, a0: 0x94ac5d20e, a3: 0xf7d876923, a5: 0xebabd88fe, a7: 0xd78b53490, x3: 6}
  - name: a selection as a condition's left, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x924e59d4c, a3: -91, a4: 0x9677ef2b6, a5: -91, a6: 0x6e4ba2a0b, a7: -91, s0: 0x1858ee353}
    run: |
      C.BSTART COND, 128
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      setc.ne a0, a2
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
    expect: {a0: 0x924e59d4c, a3: 0x9677ef2b6, a5: 0x6e4ba2a0b, a7: 0x1858ee353, x3: 4}
  - name: a selection as a condition's right, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x6ace75b36, a3: -91, a4: 0x9491280cb, a5: -91, a6: 0x74f3289dc, a7: -91, s0: 0x74abc3701}
    run: |
      C.BSTART COND, 128
      csel a1, a2, zero, ->a0
      setc.eq a2, a0
      C.BSTOP
      C.BSTART COND, 128
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      setc.ne a4, a3
      C.BSTOP
      C.BSTART COND, 128
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a6, a5
      C.BSTOP
      C.BSTART COND, 128
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s0, a7
      C.BSTOP
    expect: {tpc: 0x324, a0: 0x6ace75b36, a3: 0x9491280cb, a5: 0x74f3289dc, a7: 0x74abc3701, x3: 6}
  - name: a selection as a condition's right, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x67e070416, a3: -91, a4: 0xeee03954f, a5: -91, a6: 0x729ff45a2, a7: -91, s0: 0x9ad1c7e38}
    run: |
      C.BSTART COND, 128
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      setc.ne a2, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a7
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0x67e070416, a3: 0xeee03954f, a5: 0x729ff45a2, a7: 0x9ad1c7e38, x3: 4}
  - name: a selection as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 3, a2: 0x204, a4: 0x40c, a5: 0x30e, a7: 0x516, s0: 0x418, s2: 0x620, s3: 0x52e}
    run: |
      C.BSTART DIRECT, 128
      csel a1, a2, zero, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x536, a0: 0x204, a3: 0x206, a4: 0x30e, a6: 0x310, a7: 0x418, s1: 0x41a, s2: 0x52e, s4: 0x530, x3: 6}
  - name: a selection as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 3, a2: 0x206, a4: 0x40e, a5: 0x31a, a7: 0x522, s0: 0x42e, s2: 0x636, s3: 0x53a}
    run: |
      C.BSTART DIRECT, 128
      csel a1, a2, zero, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x206, a3: 0x208, a4: 0x31a, a6: 0x31c, a7: 0x42e, s1: 0x430, s2: 0x53a, s4: 0x53c, x3: 22}
  - name: a selection as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 3, a2: 0x20a, a4: 0x40e, a5: 0x316, a7: 0x51a, s0: 0x41c, s2: 0x620, s3: 0x522}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      jr a0, 0
      addtpc 0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x528, a0: 0x20a, a3: 0x20a, a4: 0x316, a6: 0x316, a7: 0x41c, s1: 0x41c, s2: 0x522, s4: 0x522, x3: 6}
  - name: a selection as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 3, a2: 0x206, a4: 0x40a, a5: 0x316, a7: 0x51a, s0: 0x424, s2: 0x628, s3: 0x534}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53a, a0: 0x206, a3: 0x206, a4: 0x316, a6: 0x316, a7: 0x424, s1: 0x424, s2: 0x534, s4: 0x534, x3: 22}
  - name: a selection as a system register's value, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0x4a06d5b36, a4: -91, a5: 0xc1727d188, a7: -91, s0: 0xa99432b25, s2: -91, s3: 0xf577a804a}
    run: |
      C.BSTART.SYS FALL
      csel a1, a2, zero, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x4a06d5b36, a3: 0x4a06d5b36, a4: 0xc1727d188, a6: 0xc1727d188, a7: 0xa99432b25, s1: 0xa99432b25, s2: 0xf577a804a, s4: 0xf577a804a, x3: 6}
  - name: a selection as a system register's value, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x7b521c7fc, a4: -91, a5: 0x70fc9a99b, a7: -91, s0: 0x7cb2a386a, s2: -91, s3: 0xbe139755c}
    run: |
      C.BSTART.SYS FALL
      csel a1, a2, zero, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x7b521c7fc, a3: 0x7b521c7fc, a4: 0x70fc9a99b, a6: 0x70fc9a99b, a7: 0x7cb2a386a, s1: 0x7cb2a386a, s2: 0xbe139755c, s4: 0xbe139755c, x3: 22}
  - name: a selection as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a2: 0xe74274115, a3: -91, a4: 0xd45345d8a, a5: -91, a6: 0xe93753820, a7: -91, s0: 0xcc92797bb}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0xe74274115, a3: 0xd45345d8a, a5: 0xe93753820, a7: 0xcc92797bb, x3: 6, memory: {0x3c0: bb9727c90c000000 203875930e000000 203875930e000000 8a5d34450d000000 8a5d34450d000000 154127740e000000 154127740e}}
  - name: a selection as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 3, a2: 0xbaa6b2903, a3: -91, a4: 0xc8a6777d4, a5: -91, a6: 0x123628981, a7: -91, s0: 0x519222905}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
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
    expect: {sp: 0x3c0, a0: 0xbaa6b2903, a3: 0xc8a6777d4, a5: 0x123628981, a7: 0x519222905, x3: 4, memory: {0x3c0: 0529221905000000 8189622301000000 8189622301000000 d477678a0c000000 d477678a0c000000 03296baa0b000000 03296baa0b000000 01}}
  - name: a selection as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0x440, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: 8957, 0x440: 2f7b8773315753bf, 0x480: 7516, 0x4c0: 0359db69b19d8509, 0x500: 5350, 0x540: b177c35f2f4f7333, 0x580: ef9b, 0x5c0: c1dd11997157dd93}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      C.BSTOP
      MCOPY [a0, a3, a1]
      C.BSTART.STD FALL
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a1]
      C.BSTART.STD FALL
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a1]
      C.BSTART.STD FALL
      csel a1, s3, zero, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a1]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 2f7b87, 0x480: 0359db, 0x500: b177c3, 0x580: c1dd11}}
  - name: a selection as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: b1ea, 0x440: 9908, 0x480: cd7b, 0x4c0: 1111, 0x500: 9fd54dcba549f9f3, 0x540: 75b753d305e31bd1, 0x580: e9ad459b8fdf736d, 0x5c0: 8f239feb2bedd3cb}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s1, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s2, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s3, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s4, a1]
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 9fd54d, 0x440: 75b753, 0x480: e9ad45, 0x4c0: 8f239f}}
  - name: a selection as a fill's value, at 1 to 4
    given: {a1: 3, a2: 2, a3: 0x400, a5: 5, a6: 0x440, s0: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      C.BSTOP
      MSET [a3, a0, a1]
      C.BSTART.STD FALL
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a1]
      C.BSTART.STD FALL
      csel a1, a1, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a7, a1]
      C.BSTART.STD FALL
      csel a1, a1, zero, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s1, a1]
    expect: {a0: 2, a4: 5, a7: 3, s1: 3, x3: 6, memory: {0x400: 020202, 0x440: 050505, 0x480: 030303, 0x4c0: 030303}}
  - name: a selection as a fill's value, at 5 to 8
    given: {a1: 3, a2: 7, a4: 4, a6: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, a4, zero, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a3, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a5, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a7, a1]
    expect: {a0: 7, a3: 4, a5: 2, a7: 4, x3: 4, memory: {0x400: 070707, 0x440: 040404, 0x480: 020202, 0x4c0: 040404}}
  - name: a selection as a copy's length, at 1 to 4
    given: {a1: 3, a2: 2, a3: 0x400, a4: 0x440, a6: 0x480, a7: 0x4c0, s1: 7, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: bf6fd5935fb71529, 0x4c0: 8f71f331a1aff3ff, 0x540: e9cfeb3973a79ddb, 0x5c0: f199e37951e1adbd}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a5]
      C.BSTART.STD FALL
      csel a1, s1, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      csel a1, a2, zero, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 2, a5: 2, s0: 7, s4: 2, x3: 6, memory: {0x400: bf6f, 0x480: 8f71, 0x500: e9cfeb3973a79d, 0x580: f199}}
  - name: a selection as a copy's length, at 5 to 8
    given: {a1: 3, a2: 7, a4: 5, a7: 4, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 0bdbf9fb794527cf, 0x4c0: ed719fc3ff654b09, 0x540: a1d11bb1b34baf2d, 0x5c0: 8bf987ff45918523}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a2, zero, ->a5
      csel a1, a7, zero, ->a6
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
    expect: {a0: 7, a3: 5, a5: 7, a6: 4, x3: 4, memory: {0x400: 0bdbf9fb794527, 0x480: ed719fc3ff, 0x500: a1d11bb1b34baf, 0x580: 8bf987ff}}
  - name: a selection as a dimension, at 1 to 4
    given: {a1: 3, a2: 5, a4: 4, a7: 7}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a4, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a7, zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 4
      a5: 4
      a6: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a selection as a dimension, at 5 to 8
    given: {a1: 3, a2: 5, a4: 6}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a4, zero, ->a5
      csel a1, a4, zero, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 6
      a5: 6
      a6: 6
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a selection as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 3, a2: 0xed39f1dab, a3: -91, a4: 0xbc9e3c583, a5: -91, a6: 0x336bd5fee, a7: -91, s0: 0x9afaa2ab0}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a4, zero, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xed39f1dab
      a3: 0xbc9e3c583
      a5: 0x336bd5fee
      a7: 0x9afaa2ab0
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xd39f1dab
            0xd39f1dab
        T#2:
          dtype: U32
          rows: |
            0xc9e3c583
            0xc9e3c583
        T#3:
          dtype: U32
          rows: |
            0x36bd5fee
            0x36bd5fee
        T#4:
          dtype: U32
          rows: |
            0xafaa2ab0
            0xafaa2ab0
  - name: a selection as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 3, a2: 0x9fb66c841, a3: -91, a4: 0x74f502282, a5: -91, a6: 0xa74d4f9db, a7: -91, s0: 0xa0d8d3b9b}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x9fb66c841
      a3: 0x74f502282
      a5: 0xa74d4f9db
      a7: 0xa0d8d3b9b
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xfb66c841
            0xfb66c841
        T#2:
          dtype: U32
          rows: |
            0x4f502282
            0x4f502282
        T#3:
          dtype: U32
          rows: |
            0x74d4f9db
            0x74d4f9db
        T#4:
          dtype: U32
          rows: |
            0x0d8d3b9b
            0x0d8d3b9b
  - name: a selection as a tile's stride, at 1 to 4
    given: {a1: 3, a2: 4, a3: 0x400, a5: 0x440, a7: 2, s0: 0x480, s2: 6, s3: 0x4c0, memory: {0x400: ed8d972d33e73f9d, 0x440: 9daf9763a33b670b, 0x480: 2d89951d8bd56dab, 0x4c0: a575cba1430199cf}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a1, zero, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, a7, zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      csel a1, s2, zero, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a4: 3
      a6: 2
      s1: 6
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            237
            51
        T#2:
          dtype: U8
          rows: |
            157
            99
        T#3:
          dtype: U8
          rows: |
            45
            149
        T#4:
          dtype: U8
          rows: |
            165
            153
  - name: a selection as a tile's stride, at 5 to 8
    given: {a1: 3, a2: 2, a4: 4, a6: 5, s0: 6, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: b93dc989f50d77a1, 0x440: 178759ef430925d3, 0x480: 6be543af2b4d8739, 0x4c0: 19c5c37f0f0d6f29}}
    run: |
      C.BSTART.STD FALL
      csel a1, a2, zero, ->a0
      csel a1, a4, zero, ->a3
      csel a1, a6, zero, ->a5
      csel a1, s0, zero, ->a7
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s4, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a3: 4
      a5: 5
      a7: 6
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            185
            201
        T#2:
          dtype: U8
          rows: |
            23
            67
        T#3:
          dtype: U8
          rows: |
            107
            77
        T#4:
          dtype: U8
          rows: |
            25
            111
  - name: a comparison as a sum's left, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      add a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      add a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 6}
  - name: a comparison as a sum's left, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      add a0, a4, ->a5
      addi x3, 1, ->x3
      add a1, a4, ->a6
      addi x3, 1, ->x3
      add a2, a4, ->a7
      addi x3, 1, ->x3
      add a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 4, a6: 4, a7: 4, s0: 4, x3: 4}
  - name: a comparison as a sum's left, at 11 to 33
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 79}
  - name: a comparison as a sum's right, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sub a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sub a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 2, a3: 1, a4: 2, a5: 1, a6: 2, a7: 1, s0: 2, x3: 6}
  - name: a comparison as a sum's right, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sub a4, a0, ->a5
      addi x3, 1, ->x3
      sub a4, a1, ->a6
      addi x3, 1, ->x3
      sub a4, a2, ->a7
      addi x3, 1, ->x3
      sub a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 2, a6: 2, a7: 2, s0: 2, x3: 4}
  - name: a comparison as a shifted value, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sll a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sll a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 8, a3: 1, a4: 8, a5: 1, a6: 8, a7: 1, s0: 8, x3: 6}
  - name: a comparison as a shifted value, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sll a0, a4, ->a5
      addi x3, 1, ->x3
      sll a1, a4, ->a6
      addi x3, 1, ->x3
      sll a2, a4, ->a7
      addi x3, 1, ->x3
      sll a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 8, a6: 8, a7: 8, s0: 8, x3: 4}
  - name: a comparison as a shift amount, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sll a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sll a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 6, a3: 1, a4: 6, a5: 1, a6: 6, a7: 1, s0: 6, x3: 6}
  - name: a comparison as a shift amount, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sll a4, a0, ->a5
      addi x3, 1, ->x3
      sll a4, a1, ->a6
      addi x3, 1, ->x3
      sll a4, a2, ->a7
      addi x3, 1, ->x3
      sll a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 6, a6: 6, a7: 6, s0: 6, x3: 4}
  - name: a comparison as a bit field's source, at 1 to 4
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      bxu a0, 0, 48, ->a1
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->a3
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a5
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
  - name: a comparison as a bit field's source, at 5 to 8
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->a4
      addi x3, 1, ->x3
      bxu a1, 0, 48, ->a5
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->a6
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 4}
  - name: a comparison as a predicate, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      csel a0, a1, zero, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel a3, a1, zero, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a5, a1, zero, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a1, zero, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
  - name: a comparison as a predicate, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel a0, a4, zero, ->a5
      addi x3, 1, ->x3
      csel a1, a4, zero, ->a6
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a7
      addi x3, 1, ->x3
      csel a3, a4, zero, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
  - name: a comparison as a true choice, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      csel a1, a0, zero, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel a1, a3, zero, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, a5, zero, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, a7, zero, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
  - name: a comparison as a true choice, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel a4, a0, zero, ->a5
      addi x3, 1, ->x3
      csel a4, a1, zero, ->a6
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a7
      addi x3, 1, ->x3
      csel a4, a3, zero, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
  - name: a comparison as a false choice, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      csel zero, a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel zero, a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
  - name: a comparison as a false choice, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      csel zero, a4, a0, ->a5
      addi x3, 1, ->x3
      csel zero, a4, a1, ->a6
      addi x3, 1, ->x3
      csel zero, a4, a2, ->a7
      addi x3, 1, ->x3
      csel zero, a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
  - name: a comparison as a comparison's left, at 1 to 4
    given: {a1: 1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.eq a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      cmp.eq a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
  - name: a comparison as a comparison's left, at 5 to 8
    given: {a4: 1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      cmp.eq a0, a4, ->a5
      addi x3, 1, ->x3
      cmp.eq a1, a4, ->a6
      addi x3, 1, ->x3
      cmp.eq a2, a4, ->a7
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
  - name: a comparison as a comparison's right, at 1 to 4
    given: {a1: 1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.eq a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      cmp.eq a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
  - name: a comparison as a comparison's right, at 5 to 8
    given: {a4: 1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      cmp.eq a4, a0, ->a5
      addi x3, 1, ->x3
      cmp.eq a4, a1, ->a6
      addi x3, 1, ->x3
      cmp.eq a4, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
  - name: a comparison as a multiplicand, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      mul a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      mul a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
  - name: a comparison as a multiplicand, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      mul a0, a4, ->a5
      addi x3, 1, ->x3
      mul a1, a4, ->a6
      addi x3, 1, ->x3
      mul a2, a4, ->a7
      addi x3, 1, ->x3
      mul a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
  - name: a comparison as a multiplier, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      mul a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      mul a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
  - name: a comparison as a multiplier, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      mul a4, a0, ->a5
      addi x3, 1, ->x3
      mul a4, a1, ->a6
      addi x3, 1, ->x3
      mul a4, a2, ->a7
      addi x3, 1, ->x3
      mul a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
  - name: a comparison as an addend, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      madd a1, a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      madd a1, a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 10, a3: 1, a4: 10, a5: 1, a6: 10, a7: 1, s0: 10, x3: 6}
  - name: a comparison as an addend, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      madd a4, a4, a0, ->a5
      addi x3, 1, ->x3
      madd a4, a4, a1, ->a6
      addi x3, 1, ->x3
      madd a4, a4, a2, ->a7
      addi x3, 1, ->x3
      madd a4, a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 10, a6: 10, a7: 10, s0: 10, x3: 4}
  - name: a comparison as a dividend, at 1 to 4
    given: {a1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      rem a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      rem a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
  - name: a comparison as a dividend, at 5 to 8
    given: {a4: 0xfff1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      rem a0, a4, ->a5
      addi x3, 1, ->x3
      rem a1, a4, ->a6
      addi x3, 1, ->x3
      rem a2, a4, ->a7
      addi x3, 1, ->x3
      rem a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
  - name: a comparison as a divisor, at 1 to 4
    given: {a1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      div a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      div a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 0xffff7fffffffffb3, a3: 1, a4: 0xffff7fffffffffb3, a5: 1, a6: 0xffff7fffffffffb3, a7: 1, s0: 0xffff7fffffffffb3, x3: 6}
  - name: a comparison as a divisor, at 5 to 8
    given: {a4: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      div a4, a0, ->a5
      addi x3, 1, ->x3
      div a4, a1, ->a6
      addi x3, 1, ->x3
      div a4, a2, ->a7
      addi x3, 1, ->x3
      div a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 0xffff7fffffffffb3, a6: 0xffff7fffffffffb3, a7: 0xffff7fffffffffb3, s0: 0xffff7fffffffffb3, x3: 4}
  - name: a comparison as a load's index, at 1 to 4
    given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: 210b77e9cf8f9105, 0x440: 536f5d7d85f13b81, 0x480: 2dc1a1a793ad2bb5, 0x4c0: 7b4d33d7c731938d}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      lbu [a1, a0], ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      lbu [a4, a3], ->a5
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, a6], ->s0
      cmp.nei zero, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s1], ->s3
      C.BSTOP
    expect: {a0: 1, a2: 11, a3: 1, a5: 111, a6: 1, s0: 0xc1, s1: 1, s3: 77, x3: 6}
  - name: a comparison as a load's index, at 5 to 8
    given: {a4: 0x400, a6: 0x440, s0: 0x480, s2: 0x4c0, memory: {0x400: 4923918533c1b5b3, 0x440: b3c3b9036955a5e5, 0x480: 37d38dd1052d9d31, 0x4c0: 7d73eb6b01dda789}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      lbu [a4, a0], ->a5
      addi x3, 1, ->x3
      lbu [a6, a1], ->a7
      addi x3, 1, ->x3
      lbu [s0, a2], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 35, a7: 0xc3, s1: 0xd3, s3: 115, x3: 4}
  - name: a comparison as a store's data, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sdi a0, [a1, 0]
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      sdi a2, [a3, 0]
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a4, [a5, 0]
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [a7, 0]
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
  - name: a comparison as a store's data, at 5 to 8
    given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sdi a0, [a4, 0]
      addi x3, 1, ->x3
      sdi a1, [a5, 0]
      addi x3, 1, ->x3
      sdi a2, [a6, 0]
      addi x3, 1, ->x3
      sdi a3, [a7, 0]
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
  - name: a comparison as a pair's second data, at 1 to 4
    given: {a1: 3, a2: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      hl.sdip a1, a0, [a2, 0]
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      hl.sdip a1, a3, [a4, 0]
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, a5, [a6, 0]
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, a7, [s0, 0]
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x400: 0300000000000000 01, 0x440: 0300000000000000 01, 0x480: 0300000000000000 01, 0x4c0: 0300000000000000 01}}
  - name: a comparison as a pair's second data, at 5 to 8
    given: {a4: 3, a5: 0x400, a6: 0x440, a7: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      hl.sdip a4, a0, [a5, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a1, [a6, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a2, [a7, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a3, [s0, 0]
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 0300000000000000 01, 0x440: 0300000000000000 01, 0x480: 0300000000000000 01, 0x4c0: 0300000000000000 01}}
  - name: a comparison as a store's index, at 1 to 4
    given: {a1: 3, a2: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sb a1, [a2, a0]
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sb a1, [a4, a3]
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a6, a5]
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, a7]
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x401: 03, 0x441: 03, 0x481: 03, 0x4c1: 03}}
  - name: a comparison as a store's index, at 5 to 8
    given: {a4: 3, a5: 0x400, a6: 0x440, a7: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sb a4, [a5, a0]
      addi x3, 1, ->x3
      sb a4, [a6, a1]
      addi x3, 1, ->x3
      sb a4, [a7, a2]
      addi x3, 1, ->x3
      sb a4, [s0, a3]
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x401: 03, 0x441: 03, 0x481: 03, 0x4c1: 03}}
  - name: a comparison as an atomic's operand, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      sd.add [a1], a0
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      sd.add [a3], a2
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], a4
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], a6
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
  - name: a comparison as an atomic's operand, at 5 to 8
    given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      sd.add [a4], a0
      addi x3, 1, ->x3
      sd.add [a5], a1
      addi x3, 1, ->x3
      sd.add [a6], a2
      addi x3, 1, ->x3
      sd.add [a7], a3
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
  - name: a comparison as a CAS's new value, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      casd [a1], zero, a0, ->zero
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      casd [a3], zero, a2, ->zero
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, a4, ->zero
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a7], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
  - name: a comparison as a CAS's new value, at 5 to 8
    given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      casd [a4], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [a5], zero, a1, ->zero
      addi x3, 1, ->x3
      casd [a6], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [a7], zero, a3, ->zero
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  cases:
  - name: a comparison as a floating left, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      fadd.fd a0, a1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      fadd.fd a3, a1, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a5, a1, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a1, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 6}
  - name: a comparison as a floating left, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      fadd.fd a0, a4, ->a5
      addi x3, 1, ->x3
      fadd.fd a1, a4, ->a6
      addi x3, 1, ->x3
      fadd.fd a2, a4, ->a7
      addi x3, 1, ->x3
      fadd.fd a3, a4, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 4, a6: 4, a7: 4, s0: 4, x3: 4}
  - name: a comparison as a floating right, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      fsub.fd a1, a0, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      fsub.fd a1, a3, ->a4
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, a5, ->a6
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, a7, ->s0
      C.BSTOP
    expect: {a0: 1, a2: 2, a3: 1, a4: 2, a5: 1, a6: 2, a7: 1, s0: 2, x3: 6}
  - name: a comparison as a floating right, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      fsub.fd a4, a0, ->a5
      addi x3, 1, ->x3
      fsub.fd a4, a1, ->a6
      addi x3, 1, ->x3
      fsub.fd a4, a2, ->a7
      addi x3, 1, ->x3
      fsub.fd a4, a3, ->s0
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 2, a6: 2, a7: 2, s0: 2, x3: 4}
  - name: a comparison as a floating addend, at 1 to 4
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      fmadd.fd zero, zero, a0, ->a1
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->a3
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a5
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
  - name: a comparison as a floating addend, at 5 to 8
    run: |
      C.BSTART.FP FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a1, ->a5
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a comparison as a condition's left, at 1 to 4
    given: {a1: 1}
    run: |
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a0
      setc.eq a0, a1
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      setc.eq a2, a1
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a3, a1
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a4, a1
      C.BSTOP
    expect: {tpc: 0x418, a0: 1, a2: 1, a3: 1, a4: 1, x3: 6}
  - name: a comparison as a condition's left, at 5 to 8
    given: {a4: 1}
    run: |
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      setc.ne a0, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a1, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, a4
      C.BSTOP
    expect: {tpc: 0x23e, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4}
  - name: a comparison as a condition's right, at 1 to 4
    given: {a1: 1}
    run: |
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a0
      setc.ne a1, a0
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      setc.eq a1, a2
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a1, a3
      C.BSTOP
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a1, a4
      C.BSTOP
    expect: {tpc: 0x40c, a0: 1, a2: 1, a3: 1, a4: 1, x3: 6}
  - name: a comparison as a condition's right, at 5 to 8
    given: {a4: 1}
    run: |
      C.BSTART COND, 128
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      setc.ne a4, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, a3
      C.BSTOP
    expect: {tpc: 0x23e, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4}
  - name: a comparison as a system register's value, at 1 to 4
    run: |
      C.BSTART.SYS FALL
      cmp.nei zero, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      ssrset a2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
  - name: a comparison as a system register's value, at 5 to 8
    run: |
      C.BSTART.SYS FALL
      cmp.nei zero, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 22}
  - name: a comparison as a frame save, at 1 to 4
    given: {sp: 0x400}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a1
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a0 ~ a1], sp!, 16
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
    expect: {sp: 0x3c0, a0: 1, a1: 1, a2: 1, a3: 1, x3: 6, memory: {0x3c0: 0100000000000000 0100000000000000 0100000000000000 0100000000000000 0100000000000000 0100000000000000 01}}
  - name: a comparison as a frame save, at 5 to 8
    given: {sp: 0x400}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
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
    expect: {sp: 0x3c0, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x3c0: 0100000000000000 0100000000000000 0100000000000000 0100000000000000 0100000000000000 0100000000000000 0100000000000000 01}}
  - name: a comparison as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      C.BSTOP
      MSET [a1, a0, a2]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a3, a2]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a5, a2]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a7, a2]
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x400: 010101, 0x440: 010101, 0x480: 010101, 0x4c0: 010101}}
  - name: a comparison as a fill's value, at 5 to 8
    given: {a4: 0x400, a5: 3, a6: 0x440, a7: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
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
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 010101, 0x440: 010101, 0x480: 010101, 0x4c0: 010101}}
  - name: a comparison as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: 49899db5dfc9cf75, 0x4c0: 83b3f9ef6bc72921, 0x540: f5aba917878bc369, 0x5c0: 37fdc30dcffd4345}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      C.BSTOP
      MCOPY [a1, a2, a0]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a5, a3]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a6]
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s1]
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x400: 49, 0x480: 83, 0x500: f5, 0x580: 37}}
  - name: a comparison as a copy's length, at 5 to 8
    given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: 79e3a9b3ad37637f, 0x4c0: 571d471fa5078925, 0x540: d1f7a7c5574df1e1, 0x5c0: dff379c14187c95d}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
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
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 79, 0x480: 57, 0x500: d1, 0x580: df}}
  - name: a comparison as a dimension, at 1 to 4
    given: {a1: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a3: 1
      a4: 1
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3]}
  - name: a comparison as a dimension, at 5 to 8
    given: {a4: 3}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a1, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a1: 1
      a2: 1
      a3: 1
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3]}
  - name: a comparison as a tile's scalar, at 1 to 4
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a1
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a1: 1
      a2: 1
      a3: 1
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            1
            1
        T#2:
          dtype: U32
          rows: |
            1
            1
        T#3:
          dtype: U32
          rows: |
            1
            1
        T#4:
          dtype: U32
          rows: |
            1
            1
  - name: a comparison as a tile's scalar, at 5 to 8
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a1: 1
      a2: 1
      a3: 1
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            1
            1
        T#2:
          dtype: U32
          rows: |
            1
            1
        T#3:
          dtype: U32
          rows: |
            1
            1
        T#4:
          dtype: U32
          rows: |
            1
            1
  - name: a comparison as a tile's stride, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9f8dd33b47015ffb, 0x440: 17c9b5f97d0903ff, 0x480: 43ebf94f71435d7b, 0x4c0: 69cd17771123d98f}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a4: 1
      a6: 1
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            159
            141
        T#2:
          dtype: U8
          rows: |
            23
            201
        T#3:
          dtype: U8
          rows: |
            67
            235
        T#4:
          dtype: U8
          rows: |
            105
            205
  - name: a comparison as a tile's stride, at 5 to 8
    given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0, memory: {0x400: b3d1d7a349ab259b, 0x440: 339f95e9b7eb492f, 0x480: 89c9a31b9b4b3bf3, 0x4c0: 73f38d0b5b31c18f}}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->a0
      cmp.nei zero, 5, ->a1
      cmp.nei zero, 5, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a1: 1
      a2: 1
      a3: 1
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            179
            209
        T#2:
          dtype: U8
          rows: |
            51
            159
        T#3:
          dtype: U8
          rows: |
            137
            201
        T#4:
          dtype: U8
          rows: |
            115
            243
