id: AVS-PROGRAM-QUEUES-001
summary: "PROGRAM: read after push"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a sum through T as a sum's left, at 1 to 4
    given: {a0: 0x44828a63f, a1: 3, a3: 0x3e80f0e89, a5: 0x9a5a7b097, a7: 0xd69798022}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x44828a647, a4: 0x3e80f0e91, a6: 0x9a5a7b09f, s0: 0xd6979802a, x3: 6, t: [0xd69798027, -4, 0x9a5a7b09c, -3]}
  - name: a sum through T as a sum's left, at 5 to 8
    given: {a0: 0xdc6679e51, a1: 3, a3: 0x942deb4cc, a5: 0x189c84df3, a7: 0xd288f8844}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      addi a0, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      addi a3, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      addi a5, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      addi a7, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xdc6679e59, a4: 0x942deb4d4, a6: 0x189c84dfb, s0: 0xd288f884c, x3: 22, t: [0xd288f8849, -8, 0x189c84df8, -7]}
  - name: a sum through U as a sum's left, at 1 to 4
    given: {a0: 0x56dc0ab78, a1: 3, a3: 0xd8d5b727e, a5: 0x19e1140f0, a7: 0x8c564e001}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x56dc0ab80, a4: 0xd8d5b7286, a6: 0x19e1140f8, s0: 0x8c564e009, x3: 6, u: [0x8c564e006, -4, 0x19e1140f5, -3]}
  - name: a sum through U as a sum's left, at 5 to 8
    given: {a0: 0xb3bacb120, a1: 3, a3: 0xe60e49bcd, a5: 0x85bcce6de, a7: 0xaae346832}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      addi a0, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      addi a3, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      addi a5, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      addi a7, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb3bacb128, a4: 0xe60e49bd5, a6: 0x85bcce6e6, s0: 0xaae34683a, x3: 22, u: [0xaae346837, -8, 0x85bcce6e3, -7]}
  - name: a sum through T as a sum's right, at 1 to 4
    given: {a0: 0xebd41e6bc, a1: 3, a3: 0x301a281ae, a5: 0x6b6874fa9, a7: 0x913a3b760}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      sub a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      sub a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sub a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sub a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff142be1942, a4: 0xfffffffcfe5d7e50, a6: 0xfffffff94978b055, s0: 0xfffffff6ec5c489e, t: [-12, -11, -10, 0x913a3b765]}
  - name: a sum through U as a sum's right, at 1 to 4
    given: {a0: 0x9bb4c0415, a1: 3, a3: 0x8ea7dc7d2, a5: 0x149060843, a7: 0x2253a6575}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      sub a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      sub a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sub a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sub a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff644b3fbe9, a4: 0xfffffff71582382c, a6: 0xfffffffeb6f9f7bb, s0: 0xfffffffddac59a89, u: [-12, -11, -10, 0x2253a657a]}
  - name: a sum through T as a shifted value, at 1 to 4
    given: {a0: 0x173a84459, a1: 3, a3: 0x472fffbf4, a5: 0x6a80d5a7b, a7: 0x1a19fd004}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      sll t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      sll t#2, a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sll t#3, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sll t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb9d4222f0, a4: 0x2397ffdfc8, a6: 0x35406ad400, s0: 0xd0cfe8048, t: [-12, -11, -10, 0x1a19fd009]}
  - name: a sum through U as a shifted value, at 1 to 4
    given: {a0: 0xe44d9ab4f, a1: 3, a3: 0xa323cb0bb, a5: 0xe56a1f081, a7: 0x5b07889b1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      sll u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      sll u#2, a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sll u#3, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sll u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x7226cd5aa0, a4: 0x5191e58600, a6: 0x72b50f8430, s0: 0x2d83c44db0, u: [-12, -11, -10, 0x5b07889b6]}
  - name: a sum through T as a shift amount, at 1 to 4
    given: {a0: -3, a1: 3, a3: -2, a6: -1}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi a0, 5, ->t
      sll a1, t#1, ->a2
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      sll a1, t#2, ->a4
      c.movi 0, ->t
      addi a0, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a5
      c.movi 0, ->t
      addi a6, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#4, ->a7
      C.BSTOP
    expect: {a2: 12, a4: 24, a5: 12, a7: 48, t: [0, 0, 0, 4]}
  - name: a sum through U as a shift amount, at 1 to 4
    given: {a0: -2, a1: 3, a3: 1}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      sll a1, u#1, ->a2
      c.movi 0, ->u
      addi a3, 5, ->u
      c.movi 0, ->u
      sll a1, u#2, ->a4
      c.movi 0, ->u
      addi a3, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a5
      c.movi 0, ->u
      addi a0, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#4, ->a6
      C.BSTOP
    expect: {a2: 24, a4: 0xc0, a5: 0xc0, a6: 24, u: [0, 0, 0, 3]}
  - name: a sum through T as a bit field's source, at 1 to 4
    given: {a0: 0xbe9ffbd33, a2: 0x2e9fbbdad, a4: 0xbeca60030, a6: 0x8d1dbcec0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      bxu t#1, 0, 48, ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      bxu t#2, 0, 48, ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 48, ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0xbe9ffbd38, a3: 0x2e9fbbdb2, a5: 0xbeca60035, a7: 0x8d1dbcec5, t: [-12, -11, -10, 0x8d1dbcec5]}
  - name: a sum through U as a bit field's source, at 1 to 4
    given: {a0: 0x83e3d89b8, a2: 0x1f5d787df, a4: 0x73de35bb5, a6: 0xce921f848}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      bxu u#1, 0, 48, ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      bxu u#2, 0, 48, ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 48, ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0x83e3d89bd, a3: 0x1f5d787e4, a5: 0x73de35bba, a7: 0xce921f84d, u: [-12, -11, -10, 0xce921f84d]}
  - name: a sum through T as a predicate, at 1 to 4
    given: {a0: -3, a1: 3, a5: 2}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi a0, 5, ->t
      csel t#1, a1, zero, ->a2
      c.movi 0, ->t
      addi a0, 5, ->t
      c.movi 0, ->t
      csel t#2, a1, zero, ->a3
      c.movi 0, ->t
      addi zero, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a4
      c.movi 0, ->t
      addi a5, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#4, a1, zero, ->a6
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a6: 3, t: [0, 0, 0, 7]}
  - name: a sum through U as a predicate, at 1 to 4
    given: {a0: -2, a1: 3, a3: 1, a5: 2, a7: -1}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      csel u#1, a1, zero, ->a2
      c.movi 0, ->u
      addi a3, 5, ->u
      c.movi 0, ->u
      csel u#2, a1, zero, ->a4
      c.movi 0, ->u
      addi a5, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#3, a1, zero, ->a6
      c.movi 0, ->u
      addi a7, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, u: [0, 0, 0, 4]}
  - name: a sum through T as a true choice, at 1 to 4
    given: {a0: 0x62c9863ee, a1: 3, a3: 0x45affc8b0, a5: 0x8504f68c6, a7: 0x2e0576ec4}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      csel a1, t#1, zero, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      csel a1, t#2, zero, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel a1, t#3, zero, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel a1, t#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x62c9863f3, a4: 0x45affc8b5, a6: 0x8504f68cb, s0: 0x2e0576ec9, t: [-12, -11, -10, 0x2e0576ec9]}
  - name: a sum through U as a true choice, at 1 to 4
    given: {a0: 0x7fce46895, a1: 3, a3: 0x3ab182b7d, a5: 0x712626d5b, a7: 0xaef19ebb5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      csel a1, u#1, zero, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      csel a1, u#2, zero, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel a1, u#3, zero, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel a1, u#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x7fce4689a, a4: 0x3ab182b82, a6: 0x712626d60, s0: 0xaef19ebba, u: [-12, -11, -10, 0xaef19ebba]}
  - name: a sum through T as a false choice, at 1 to 4
    given: {a0: 0x353dd11fe, a1: 3, a3: 0x1d1ae8e2e, a5: 0xef2fdb975, a7: 0xb94ae21f4}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      csel zero, a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      csel zero, a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel zero, a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel zero, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x353dd1203, a4: 0x1d1ae8e33, a6: 0xef2fdb97a, s0: 0xb94ae21f9, t: [-12, -11, -10, 0xb94ae21f9]}
  - name: a sum through U as a false choice, at 1 to 4
    given: {a0: 0x3f27708e2, a1: 3, a3: 0x5f3b1770a, a5: 0x32e136bce, a7: 0xfe45f90e7}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      csel zero, a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      csel zero, a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel zero, a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel zero, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x3f27708e7, a4: 0x5f3b1770f, a6: 0x32e136bd3, s0: 0xfe45f90ec, u: [-12, -11, -10, 0xfe45f90ec]}
  - name: a sum through T as a comparison's left, at 1 to 4
    given: {a0: 0x4d353956c, a1: 0x4d3539571, a3: 0xdb21b974e, a4: 0xdb21b9753, a6: 0xb930b3f00, a7: 0xb930b3f05, s1: 0x5350a2aba, s2: 0x5350a2abf}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      cmp.eq t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      cmp.eq t#2, a4, ->a5
      c.movi -3, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq t#3, a7, ->s0
      c.movi -4, ->t
      addi s1, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq t#4, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0x5350a2abf]}
  - name: a sum through U as a comparison's left, at 1 to 4
    given: {a0: 0x515b95889, a1: 0x515b9588e, a3: 0x50f919628, a4: 0x50f91962d, a6: 0x6c75f1410, a7: 0x6c75f1415, s1: 0x51ec7df06, s2: 0x51ec7df0b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      cmp.eq u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      cmp.eq u#2, a4, ->a5
      c.movi -3, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq u#3, a7, ->s0
      c.movi -4, ->u
      addi s1, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq u#4, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0x51ec7df0b]}
  - name: a sum through T as a comparison's right, at 1 to 4
    given: {a0: 0x1970c1ce1, a1: 0x1970c1ce6, a3: 0x6b8278ba2, a4: 0x6b8278ba7, a6: 0x4e738cd58, a7: 0x4e738cd5d, s1: 0xf7e5c8d26, s2: 0xf7e5c8d2b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      cmp.eq a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      cmp.eq a4, t#2, ->a5
      c.movi -3, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq a7, t#3, ->s0
      c.movi -4, ->t
      addi s1, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq s2, t#4, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0xf7e5c8d2b]}
  - name: a sum through U as a comparison's right, at 1 to 4
    given: {a0: 0x220742089, a1: 0x22074208e, a3: 0x4603c2450, a4: 0x4603c2455, a6: 0x6f3ba585c, a7: 0x6f3ba5861, s1: 0xafb9c71d2, s2: 0xafb9c71d7}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      cmp.eq a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      cmp.eq a4, u#2, ->a5
      c.movi -3, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq a7, u#3, ->s0
      c.movi -4, ->u
      addi s1, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq s2, u#4, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xafb9c71d7]}
  - name: a sum through T as a multiplicand, at 1 to 4
    given: {a0: 0xc1f46c2e4, a1: 3, a3: 0x2db485510, a5: 0xd33f12092, a7: 0x9e8d67763}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      mul t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      mul t#2, a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul t#3, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x245dd448bb, a4: 0x891d8ff3f, a6: 0x279bd361c5, s0: 0x1dba836638, t: [-12, -11, -10, 0x9e8d67768]}
  - name: a sum through U as a multiplicand, at 1 to 4
    given: {a0: 0x73f9c52a3, a1: 3, a3: 0xeddb9893c, a5: 0x86579d7ea, a7: 0xaf9058693}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      mul u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      mul u#2, a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul u#3, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x15bed4f7f8, a4: 0x2c992c9bc3, a6: 0x19306d87cd, s0: 0x20eb1093c8, u: [-12, -11, -10, 0xaf9058698]}
  - name: a sum through T as a multiplier, at 1 to 4
    given: {a0: 0xfb4c997dd, a1: 3, a3: 0xf02e8d1ac, a5: 0x2638aaa1e, a7: 0x98ac479b2}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      mul a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      mul a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x2f1e5cc7a6, a4: 0x2d08ba7513, a6: 0x72a9ffe69, s0: 0x1ca04d6d25, t: [-12, -11, -10, 0x98ac479b7]}
  - name: a sum through U as a multiplier, at 1 to 4
    given: {a0: 0xe5555955e, a1: 3, a3: 0x552118339, a5: 0xb8959c18d, a7: 0xda9d0a5c4}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      mul a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      mul a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x2b0000c029, a4: 0xff63489ba, a6: 0x229c0d44b6, s0: 0x28fd71f15b, u: [-12, -11, -10, 0xda9d0a5c9]}
  - name: a sum through T as an addend, at 1 to 4
    given: {a0: 0xe507c2366, a1: 3, a3: 0x647a60036, a5: 0x47d5d27b2, a7: 0x562766977}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      madd a1, a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      madd a1, a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      madd a1, a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      madd a1, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xe507c2374, a4: 0x647a60044, a6: 0x47d5d27c0, s0: 0x562766985, t: [-12, -11, -10, 0x56276697c]}
  - name: a sum through U as an addend, at 1 to 4
    given: {a0: 0xdff382ce5, a1: 3, a3: 0xae8694bfe, a5: 0x9c4659d28, a7: 0x6ff08fcff}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      madd a1, a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      madd a1, a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      madd a1, a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      madd a1, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xdff382cf3, a4: 0xae8694c0c, a6: 0x9c4659d36, s0: 0x6ff08fd0d, u: [-12, -11, -10, 0x6ff08fd04]}
  - name: a sum through T as a dividend, at 1 to 4
    given: {a0: 0xb2d34913f, a1: 0xfff1, a3: 0xedf06bde3, a5: 0xa42ab81fe, a7: 0xb48098822}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      rem t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      rem t#2, a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      rem t#3, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      rem t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x4128, a4: 0xdc53, a6: 0x730e, s0: 0xca95, t: [-12, -11, -10, 0xb48098827]}
  - name: a sum through U as a dividend, at 1 to 4
    given: {a0: 0x2e2c118a3, a1: 0xfff1, a3: 0x8a462e867, a5: 0xfa0acb2bb, a7: 0xa83be19e5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      rem u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      rem u#2, a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      rem u#3, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      rem u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x647c, a4: 0x91c8, a6: 0x2a99, s0: 0xdb3f, u: [-12, -11, -10, 0xa83be19ea]}
  - name: a sum through T as a divisor, at 1 to 4
    given: {a0: 0x35203c99d, a1: 0xffff7fffffffffb3, a3: 0x1547ea087, a5: 0x9acfbdc46, a7: 0x6fd4b0bd2}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      div a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      div a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      div a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      div a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffffd974, a4: 0xffffffffffff9fc4, a6: 0xfffffffffffff2c6, s0: 0xffffffffffffedb0, t: [-12, -11, -10, 0x6fd4b0bd7]}
  - name: a sum through U as a divisor, at 1 to 4
    given: {a0: 0x9f0a9efb9, a1: 0xffff7fffffffffb3, a3: 0x368b4b057, a5: 0x2cbfcd31f, a7: 0x470ded94a}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      div a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      div a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      div a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      div a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffffffff320, a4: 0xffffffffffffda74, a6: 0xffffffffffffd23c, s0: 0xffffffffffffe32e, u: [-12, -11, -10, 0x470ded94f]}
  - name: a sum through T as a load's base, at 1 to 4
    given: {a0: 0x3fb, a2: 0x43b, a4: 0x47b, a6: 0x4bb, memory: {0x400: b5c3, 0x440: 8350, 0x480: 1b52, 0x4c0: 2947}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      ldi [t#1, 0], ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      ldi [t#2, 0], ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ldi [t#3, 0], ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ldi [t#4, 0], ->a7
      C.BSTOP
    expect: {a1: 0xc3b5, a3: 0x5083, a5: 0x521b, a7: 0x4729, t: [-12, -11, -10, 0x4c0]}
  - name: a sum through U as a load's base, at 1 to 4
    given: {a0: 0x3fb, a2: 0x43b, a4: 0x47b, a6: 0x4bb, memory: {0x400: 193b, 0x440: 591e, 0x480: 6328, 0x4c0: bd22}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      ldi [u#1, 0], ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      ldi [u#2, 0], ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ldi [u#3, 0], ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ldi [u#4, 0], ->a7
      C.BSTOP
    expect: {a1: 0x3b19, a3: 0x1e59, a5: 0x2863, a7: 0x22bd, u: [-12, -11, -10, 0x4c0]}
  - name: a sum through T as a load's index, at 1 to 4
    given: {a0: -2, a1: 0x400, a3: -3, a4: 0x440, a6: 0x480, s0: 1, s1: 0x4c0, memory: {0x400: 6d81fd75b5052bcd, 0x440: 376fd99f656705b7, 0x480: edd79dc775f3d5e3, 0x4c0: afa90b537f81ebe1}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi a0, 5, ->t
      lbu [a1, t#1], ->a2
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      lbu [a4, t#2], ->a5
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [a6, t#3], ->a7
      c.movi 0, ->t
      addi s0, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s1, t#4], ->s2
      C.BSTOP
    expect: {a2: 117, a5: 0xd9, a7: 0x9d, s2: 0xeb, t: [0, 0, 0, 6]}
  - name: a sum through U as a load's index, at 1 to 4
    given: {a0: -3, a1: 0x400, a3: 0x440, a5: -1, a6: 0x480, s0: 0x4c0, memory: {0x400: 835583d761378f05, 0x440: 2fc559c1c921c7af, 0x480: 6fb1b1471f7b79ff, 0x4c0: 477b474ba98799bf}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      lbu [a1, u#1], ->a2
      c.movi 0, ->u
      addi zero, 5, ->u
      c.movi 0, ->u
      lbu [a3, u#2], ->a4
      c.movi 0, ->u
      addi a5, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [a6, u#3], ->a7
      c.movi 0, ->u
      addi a5, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [s0, u#4], ->s1
      C.BSTOP
    expect: {a2: 0x83, a4: 33, a7: 31, s1: 0xa9, u: [0, 0, 0, 4]}
  - name: a sum through T as a store's data, at 1 to 4
    given: {a0: 0xd38cbed50, a1: 0x400, a2: 0xb9c317af9, a3: 0x440, a4: 0xfb5389c23, a5: 0x480, a6: 0x237e2754e, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      sdi t#1, [a1, 0]
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      sdi t#2, [a3, 0]
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi t#3, [a5, 0]
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi t#4, [a7, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x237e27553], memory: {0x400: 55edcb380d, 0x440: fe7a319c0b, 0x480: 289c38b50f, 0x4c0: 5375e23702}}
  - name: a sum through U as a store's data, at 1 to 4
    given: {a0: 0xb2eef271c, a1: 0x400, a2: 0x94ecd9e00, a3: 0x440, a4: 0x7a0347c81, a5: 0x480, a6: 0x879fedd49, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      sdi u#1, [a1, 0]
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      sdi u#2, [a3, 0]
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi u#3, [a5, 0]
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi u#4, [a7, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x879fedd4e], memory: {0x400: 2127ef2e0b, 0x440: 059ecd4e09, 0x480: 867c34a007, 0x4c0: 4eddfe7908}}
  - name: a sum through T as a pair's second data, at 1 to 4
    given: {a0: 0x2dc305f9c, a1: 3, a2: 0x400, a3: 0x6ef508810, a4: 0x440, a5: 0x8e543c91f, a6: 0x480, a7: 0xba041a4db, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      hl.sdip a1, t#1, [a2, 0]
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      hl.sdip a1, t#2, [a4, 0]
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      hl.sdip a1, t#3, [a6, 0]
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      hl.sdip a1, t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0xba041a4e0], memory: {0x400: 0300000000000000 a15f30dc02, 0x440: 0300000000000000 158850ef06, 0x480: 0300000000000000 24c943e508, 0x4c0: 0300000000000000 e0a441a00b}}
  - name: a sum through U as a pair's second data, at 1 to 4
    given: {a0: 0xcf763d85b, a1: 3, a2: 0x400, a3: 0x8317c33cb, a4: 0x440, a5: 0x9e9764e64, a6: 0x480, a7: 0x1f67211d1, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      hl.sdip a1, u#1, [a2, 0]
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      hl.sdip a1, u#2, [a4, 0]
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      hl.sdip a1, u#3, [a6, 0]
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      hl.sdip a1, u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x1f67211d6], memory: {0x400: 0300000000000000 60d863f70c, 0x440: 0300000000000000 d0337c3108, 0x480: 0300000000000000 694e76e909, 0x4c0: 0300000000000000 d61172f601}}
  - name: a sum through T as a store's base, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a2: 0x43b, a3: 0x47b, a4: 0x4bb, memory: {0x400: bf82, 0x440: 89d7, 0x480: ebd5, 0x4c0: 3f34}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      sdi a1, [t#1, 1]
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      sdi a1, [t#2, 1]
      c.movi -3, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi a1, [t#3, 1]
      c.movi -4, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi a1, [t#4, 1]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a sum through U as a store's base, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a2: 0x43b, a3: 0x47b, a4: 0x4bb, memory: {0x400: 9b9d, 0x440: d7, 0x480: 7d91, 0x4c0: 31dc}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      sdi a1, [u#1, 1]
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      sdi a1, [u#2, 1]
      c.movi -3, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi a1, [u#3, 1]
      c.movi -4, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi a1, [u#4, 1]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a sum through T as a store's index, at 1 to 4
    given: {a0: 2, a1: 3, a2: 0x400, a3: -1, a4: 0x440, a5: -3, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi a0, 5, ->t
      sb a1, [a2, t#1]
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      sb a1, [a4, t#2]
      c.movi 0, ->t
      addi a5, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a6, t#3]
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a7, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 4], memory: {0x407: 03, 0x444: 03, 0x482: 03, 0x4c4: 03}}
  - name: a sum through U as a store's index, at 1 to 4
    given: {a0: 3, a1: 0x400, a2: 0x440, a3: 0x480, a4: -2, a5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi zero, 5, ->u
      sb a0, [a1, u#1]
      c.movi 0, ->u
      addi zero, 5, ->u
      c.movi 0, ->u
      sb a0, [a2, u#2]
      c.movi 0, ->u
      addi zero, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a0, [a3, u#3]
      c.movi 0, ->u
      addi a4, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a0, [a5, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 3], memory: {0x405: 03, 0x445: 03, 0x485: 03, 0x4c3: 03}}
  - name: a sum through T as an atomic's address, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a3: 0x43b, a5: 0x47b, a7: 0x4bb, memory: {0x400: ddc2, 0x440: 2745, 0x480: 9536, 0x4c0: ebbd}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      ld.add [t#1], a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      ld.add [t#2], a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ld.add [t#3], a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ld.add [t#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0xc2dd, a4: 0x4527, a6: 0x3695, s0: 0xbdeb, t: [-12, -11, -10, 0x4c0], memory: {0x400: e0, 0x440: 2a, 0x480: 98, 0x4c0: ee}}
  - name: a sum through U as an atomic's address, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a3: 0x43b, a5: 0x47b, a7: 0x4bb, memory: {0x400: 75, 0x440: 07d4, 0x480: 019b, 0x4c0: a3bd}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      ld.add [u#1], a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      ld.add [u#2], a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ld.add [u#3], a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ld.add [u#4], a1, ->s0
      C.BSTOP
    expect: {a2: 117, a4: 0xd407, a6: 0x9b01, s0: 0xbda3, u: [-12, -11, -10, 0x4c0], memory: {0x400: 78, 0x440: 0a, 0x480: 04, 0x4c0: a6}}
  - name: a sum through T as an atomic's operand, at 1 to 4
    given: {a0: 0x61f6add7b, a1: 0x400, a2: 0x8b0b5b5e5, a3: 0x440, a4: 0x4e8a0ada6, a5: 0x480, a6: 0x9bed0becf, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      sd.add [a1], t#1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      sd.add [a3], t#2
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sd.add [a5], t#3
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sd.add [a7], t#4
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x9bed0bed4], memory: {0x400: 80dd6a1f06, 0x440: eab5b5b008, 0x480: abada0e804, 0x4c0: d4bed0be09}}
  - name: a sum through U as an atomic's operand, at 1 to 4
    given: {a0: 0xa7a11ca5e, a1: 0x400, a2: 0x922e9b967, a3: 0x440, a4: 0x15aa82747, a5: 0x480, a6: 0xea25b2091, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      sd.add [a1], u#1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      sd.add [a3], u#2
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sd.add [a5], u#3
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sd.add [a7], u#4
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xea25b2096], memory: {0x400: 63ca117a0a, 0x440: 6cb9e92209, 0x480: 4c27a85a01, 0x4c0: 96205ba20e}}
  - name: a sum through T as a CAS's new value, at 1 to 4
    given: {a0: 0x556ed28ab, a1: 0x400, a2: 0x1341778fb, a3: 0x440, a4: 0x6f56be7de, a5: 0x480, a6: 0xe176999af, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      casd [a1], zero, t#1, ->zero
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      casd [a3], zero, t#2, ->zero
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      casd [a5], zero, t#3, ->zero
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      casd [a7], zero, t#4, ->zero
      C.BSTOP
    expect: {t: [-12, -11, -10, 0xe176999b4], memory: {0x400: b028ed5605, 0x441: 79173401, 0x480: e3e76bf506, 0x4c0: b49969170e}}
  - name: a sum through U as a CAS's new value, at 1 to 4
    given: {a0: 0xa200e58a5, a1: 0x400, a2: 0x7fb7ddb5e, a3: 0x440, a4: 0xa2da382e9, a5: 0x480, a6: 0x8e7e032e1, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      casd [a1], zero, u#1, ->zero
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      casd [a3], zero, u#2, ->zero
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      casd [a5], zero, u#3, ->zero
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      casd [a7], zero, u#4, ->zero
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x8e7e032e6], memory: {0x400: aa580e200a, 0x440: 63db7dfb07, 0x480: ee82a32d0a, 0x4c0: e632e0e708}}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  cases:
  - name: a sum through T as a floating left, at 1 to 4
    given: {a0: 0x8044ebb98, a1: 3, a3: 0xf9529373b, a5: 0x826de258a, a7: 0xed753a5e4}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      fadd.fd t#1, a1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      fadd.fd t#2, a1, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fadd.fd t#3, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fadd.fd t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x8044ebba0, a4: 0xf95293743, a6: 0x826de2592, s0: 0xed753a5ec, t: [-12, -11, -10, 0xed753a5e9]}
  - name: a sum through U as a floating left, at 1 to 4
    given: {a0: 0x384731ed8, a1: 3, a3: 0xfe482e4b2, a5: 0xbda7e45d4, a7: 0xfa544e18b}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      fadd.fd u#1, a1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      fadd.fd u#2, a1, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fadd.fd u#3, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fadd.fd u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x384731ee0, a4: 0xfe482e4ba, a6: 0xbda7e45dc, s0: 0xfa544e193, u: [-12, -11, -10, 0xfa544e190]}
  - name: a sum through T as a floating right, at 1 to 4
    given: {a0: 0x171c25880, a1: 3, a3: 0x6a4744b1c, a5: 0x417630439, a7: 0xb6f4dccaf}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      fsub.fd a1, t#1, ->a2
      c.movi -2, ->t
      addi a3, 5, ->t
      c.movi -10, ->t
      fsub.fd a1, t#2, ->a4
      c.movi -3, ->t
      addi a5, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fsub.fd a1, t#3, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fsub.fd a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x8000000171c25882, a4: 0x80000006a4744b1e, a6: 0x800000041763043b, s0: 0x8000000b6f4dccb1, t: [-12, -11, -10, 0xb6f4dccb4]}
  - name: a sum through U as a floating right, at 1 to 4
    given: {a0: 0x4d0d87f4a, a1: 3, a3: 0xf7fa67354, a5: 0xf05cd9415, a7: 0x2018ef677}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      fsub.fd a1, u#1, ->a2
      c.movi -2, ->u
      addi a3, 5, ->u
      c.movi -10, ->u
      fsub.fd a1, u#2, ->a4
      c.movi -3, ->u
      addi a5, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fsub.fd a1, u#3, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fsub.fd a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x80000004d0d87f4c, a4: 0x8000000f7fa67356, a6: 0x8000000f05cd9417, s0: 0x80000002018ef679, u: [-12, -11, -10, 0x2018ef67c]}
  - name: a sum through T as a floating addend, at 1 to 4
    given: {a0: 0x7d0366396, a2: 0xb111761a1, a4: 0x564651816, a6: 0x2feb18ee6}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      fmadd.fd zero, zero, t#1, ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      fmadd.fd zero, zero, t#2, ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fmadd.fd zero, zero, t#3, ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fmadd.fd zero, zero, t#4, ->a7
      C.BSTOP
    expect: {a1: 0x7d036639b, a3: 0xb111761a6, a5: 0x56465181b, a7: 0x2feb18eeb, t: [-12, -11, -10, 0x2feb18eeb]}
  - name: a sum through U as a floating addend, at 1 to 4
    given: {a0: 0x6d5cdab20, a2: 0x1d4978679, a4: 0xc4693f190, a6: 0xeca38b868}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      fmadd.fd zero, zero, u#1, ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      fmadd.fd zero, zero, u#2, ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fmadd.fd zero, zero, u#3, ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fmadd.fd zero, zero, u#4, ->a7
      C.BSTOP
    expect: {a1: 0x6d5cdab25, a3: 0x1d497867e, a5: 0xc4693f195, a7: 0xeca38b86d, u: [-12, -11, -10, 0xeca38b86d]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a sum through T as a condition's left, at 1 to 4
    given: {a0: 0xf07202bf1, a1: 0xf07202bf6, a2: 0x7e12b707d, a3: 0x7e12b7082, a4: 0x7135d3b1b, a5: 0x7135d3b20, a6: 0x960a6c1a5, a7: 0x960a6c1aa}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      addi a0, 5, ->t
      setc.eq t#1, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      setc.eq t#2, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne t#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne t#4, a7
      C.BSTOP
    expect: {tpc: 0x326, t: [-12, -11, -10, 0x960a6c1aa]}
  - name: a sum through U as a condition's left, at 1 to 4
    given: {a0: 0x58e8d8e1f, a1: 0x58e8d8e24, a2: 0x3c4fb93b1, a3: 0x3c4fb93b6, a4: 0xad2a4f22a, a5: 0xad2a4f22f, a6: 0x482b00047, a7: 0x482b0004c}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      addi a0, 5, ->u
      setc.ne u#1, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      setc.eq u#2, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.ne u#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq u#4, a7
      C.BSTOP
    expect: {tpc: 0x320, u: [-12, -11, -10, 0x482b0004c]}
  - name: a sum through T as a condition's right, at 1 to 4
    given: {a0: 0xe91b4bb05, a1: 0xe91b4bb0a, a2: 0xa292f7f92, a3: 0xa292f7f97, a4: 0xf118a029e, a5: 0xf118a02a3, a6: 0x8fb4b99f8, a7: 0x8fb4b99fd}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      addi a0, 5, ->t
      setc.ne a1, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      setc.eq a3, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.eq a5, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne a7, t#4
      C.BSTOP
    expect: {tpc: 0x322, t: [-12, -11, -10, 0x8fb4b99fd]}
  - name: a sum through U as a condition's right, at 1 to 4
    given: {a0: 0x1955c39a8, a1: 0x1955c39ad, a2: 0x5105efa4e, a3: 0x5105efa53, a4: 0xc872cab4a, a5: 0xc872cab4f, a6: 0x1cf4c6d97, a7: 0x1cf4c6d9c}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      addi a0, 5, ->u
      setc.ne a1, u#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      setc.eq a3, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.ne a5, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.ne a7, u#4
      C.BSTOP
    expect: {tpc: 0x234, u: [-12, -11, -10, 0x1cf4c6d9c]}
  - name: a sum through T as a bundle's target, at 1 to 4
    given: {a0: 0x1ff, a2: 0x315, a4: 0x429, a6: 0x535}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->t
      addi a0, 5, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      c.setc.tgt t#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x542, a1: 0x206, a3: 0x31c, a5: 0x430, a7: 0x53c, t: [-12, -11, -10, 0x53a]}
  - name: a sum through U as a bundle's target, at 1 to 4
    given: {a0: 0x207, a2: 0x31b, a4: 0x42f, a6: 0x53d}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->u
      addi a0, 5, ->u
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      c.setc.tgt u#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x54a, a1: 0x20e, a3: 0x322, a5: 0x436, a7: 0x544, u: [-12, -11, -10, 0x542]}
  - name: a sum through T as a jump's target, at 1 to 4
    given: {a0: 0x209, a2: 0x317, a4: 0x421, a6: 0x527}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      jr t#1, 0
      addtpc 0, ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      jr t#2, 0
      addtpc 0, ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      jr t#3, 0
      addtpc 0, ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      jr t#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x532, a1: 0x20e, a3: 0x31c, a5: 0x426, a7: 0x52c, t: [-12, -11, -10, 0x52c]}
  - name: a sum through U as a jump's target, at 1 to 4
    given: {a0: 0x1ff, a2: 0x30f, a4: 0x41d, a6: 0x527}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      jr u#1, 0
      addtpc 0, ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      jr u#2, 0
      addtpc 0, ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      jr u#3, 0
      addtpc 0, ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      jr u#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x532, a1: 0x204, a3: 0x314, a5: 0x422, a7: 0x52c, u: [-12, -11, -10, 0x52c]}
  - name: a sum through T as a system register's value, at 1 to 4
    given: {a0: 0x18d39c664, a2: 0xb2e251fd5, a4: 0xadfb48e42, a6: 0x910c71e5c}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      ssrset t#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x18d39c669, a3: 0xb2e251fda, a5: 0xadfb48e47, a7: 0x910c71e61, t: [-12, -11, -10, 0x910c71e61]}
  - name: a sum through U as a system register's value, at 1 to 4
    given: {a0: 0x6ba227794, a2: 0x296c13507, a4: 0x6e3ea00b2, a6: 0xc0fa7975d}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ssrset u#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x6ba227799, a3: 0x296c1350c, a5: 0x6e3ea00b7, a7: 0xc0fa79762, u: [-12, -11, -10, 0xc0fa79762]}
  - name: a shift through T as a sum's left, at 1 to 4
    given: {a0: 0xc53daf5fd5, a1: 3, a3: 0xffba3bcd95, a5: 0xbc8c3d6105, a7: 0xec7acc08d5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      srli a0, 4, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      srli a3, 4, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      srli a5, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      srli a7, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xc53daf600, a4: 0xffba3bcdc, a6: 0xbc8c3d613, s0: 0xec7acc090, x3: 6, t: [0xec7acc08d, -4, 0xbc8c3d610, -3]}
  - name: a shift through T as a sum's left, at 5 to 8
    given: {a0: 0x24967829f5, a1: 3, a3: 0xf18a5e23c5, a5: 0x266a05b135, a7: 0x3961a07115}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      srli a0, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      srli a3, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      srli a5, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      srli a7, 4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x2496782a2, a4: 0xf18a5e23f, a6: 0x266a05b16, s0: 0x3961a0714, x3: 22, t: [0x3961a0711, -8, 0x266a05b13, -7]}
  - name: a shift through U as a sum's left, at 1 to 4
    given: {a0: 0x6f02a5b775, a1: 3, a3: 0x2938677325, a5: 0x1c6a4d1895, a7: 0x94ba074945}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      srli a0, 4, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      srli a3, 4, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      srli a5, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      srli a7, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x6f02a5b7a, a4: 0x293867735, a6: 0x1c6a4d18c, s0: 0x94ba07497, x3: 6, u: [0x94ba07494, -4, 0x1c6a4d189, -3]}
  - name: a shift through U as a sum's left, at 5 to 8
    given: {a0: 0x7f00def8e5, a1: 3, a3: 0xbc9563c1e5, a5: 0x84c91a07f5, a7: 0xab7b74ef35}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      srli a0, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      srli a3, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      srli a5, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      srli a7, 4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x7f00def91, a4: 0xbc9563c21, a6: 0x84c91a082, s0: 0xab7b74ef6, x3: 22, u: [0xab7b74ef3, -8, 0x84c91a07f, -7]}
  - name: a bit field through T as a sum's left, at 1 to 4
    given: {a0: 0xa174ccd915, a1: 3, a3: 0x2488902735, a5: 0x825d2826b5, a7: 0x47597a6fe5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      bxu a0, 4, 48, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      bxu a3, 4, 48, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      bxu a5, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      bxu a7, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa174ccd94, a4: 0x248890276, a6: 0x825d2826e, s0: 0x47597a701, x3: 6, t: [0x47597a6fe, -4, 0x825d2826b, -3]}
  - name: a bit field through T as a sum's left, at 5 to 8
    given: {a0: 0xf9bf059dd5, a1: 3, a3: 0x9ea86a6115, a5: 0x383cbc8285, a7: 0x6349ba0ec5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      bxu a0, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      bxu a3, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      bxu a5, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      bxu a7, 4, 48, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xf9bf059e0, a4: 0x9ea86a614, a6: 0x383cbc82b, s0: 0x6349ba0ef, x3: 22, t: [0x6349ba0ec, -8, 0x383cbc828, -7]}
  - name: a bit field through U as a sum's left, at 1 to 4
    given: {a0: 0x2cb2848335, a1: 3, a3: 0xe863dfd8d5, a5: 0x694a3ca385, a7: 0x8e4e287a95}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      bxu a0, 4, 48, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      bxu a3, 4, 48, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      bxu a5, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      bxu a7, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x2cb284836, a4: 0xe863dfd90, a6: 0x694a3ca3b, s0: 0x8e4e287ac, x3: 6, u: [0x8e4e287a9, -4, 0x694a3ca38, -3]}
  - name: a bit field through U as a sum's left, at 5 to 8
    given: {a0: 0x6edd025f55, a1: 3, a3: 0xbb98ed9a45, a5: 0xead0d55d05, a7: 0x105f637cf5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      bxu a0, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      bxu a3, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      bxu a5, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      bxu a7, 4, 48, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x6edd025f8, a4: 0xbb98ed9a7, a6: 0xead0d55d3, s0: 0x105f637d2, x3: 22, u: [0x105f637cf, -8, 0xead0d55d0, -7]}
  - name: a selection through T as a sum's left, at 1 to 4
    given: {a0: 3, a1: 0x37c62ded5, a3: 0xe8be6c65d, a5: 0xe77a975b0, a7: 0x47d6f0f84}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      csel a0, a1, zero, ->t
      add t#1, a0, ->a2
      c.movi -2, ->t
      csel a0, a3, zero, ->t
      addi x3, 1, ->x3
      add t#1, a0, ->a4
      c.movi -3, ->t
      csel a0, a5, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a6
      c.movi -4, ->t
      csel a0, a7, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0x37c62ded8, a4: 0xe8be6c660, a6: 0xe77a975b3, s0: 0x47d6f0f87, x3: 6, t: [0x47d6f0f84, -4, 0xe77a975b0, -3]}
  - name: a selection through T as a sum's left, at 5 to 8
    given: {a0: 3, a1: 0xe3d177516, a3: 0x38a8f988e, a5: 0x347a33f49, a7: 0x112b0ea4e}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      csel a0, a1, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a2
      c.movi -6, ->t
      csel a0, a3, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a4
      c.movi -7, ->t
      csel a0, a5, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a6
      c.movi -8, ->t
      csel a0, a7, zero, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0xe3d177519, a4: 0x38a8f9891, a6: 0x347a33f4c, s0: 0x112b0ea51, x3: 22, t: [0x112b0ea4e, -8, 0x347a33f49, -7]}
  - name: a selection through U as a sum's left, at 1 to 4
    given: {a0: 3, a1: 0x179aca5c7, a3: 0x6b34889fc, a5: 0xa9e0b5b8f, a7: 0x1ac4e9b91}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      csel a0, a1, zero, ->u
      add u#1, a0, ->a2
      c.movi -2, ->u
      csel a0, a3, zero, ->u
      addi x3, 1, ->x3
      add u#1, a0, ->a4
      c.movi -3, ->u
      csel a0, a5, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a6
      c.movi -4, ->u
      csel a0, a7, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0x179aca5ca, a4: 0x6b34889ff, a6: 0xa9e0b5b92, s0: 0x1ac4e9b94, x3: 6, u: [0x1ac4e9b91, -4, 0xa9e0b5b8f, -3]}
  - name: a selection through U as a sum's left, at 5 to 8
    given: {a0: 3, a1: 0x19d88d9aa, a3: 0x51a1fce1e, a5: 0x14d1175ce, a7: 0x9f230bff9}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      csel a0, a1, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a2
      c.movi -6, ->u
      csel a0, a3, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a4
      c.movi -7, ->u
      csel a0, a5, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a6
      c.movi -8, ->u
      csel a0, a7, zero, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0x19d88d9ad, a4: 0x51a1fce21, a6: 0x14d1175d1, s0: 0x9f230bffc, x3: 22, u: [0x9f230bff9, -8, 0x14d1175ce, -7]}
  - name: a comparison through T as a sum's left, at 1 to 4
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      add t#1, a0, ->a1
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      add t#1, a0, ->a2
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a3
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 6, t: [1, 0, 1, 0]}
  - name: a comparison through T as a sum's left, at 5 to 8
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a1
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a2
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a3
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 22, t: [1, 0, 1, 0]}
  - name: a comparison through U as a sum's left, at 1 to 4
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      add u#1, a0, ->a1
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      add u#1, a0, ->a2
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a3
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 6, u: [1, 0, 1, 0]}
  - name: a comparison through U as a sum's left, at 5 to 8
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a1
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a2
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a3
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 22, u: [1, 0, 1, 0]}
  - name: a product through T as a sum's left, at 1 to 4
    given: {a0: 0x55555557a1666712, a1: 3, a3: 0x55555559df6c90d4, a5: 0xaaaaaaac193d3b67, a7: 0x163d4b403}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x6e4333539, a4: 0xd9e45b27f, a6: 0x44bb7b238, s0: 0x42b7e1c0c, x3: 6, t: [0x42b7e1c09, -4, 0x44bb7b235, -3]}
  - name: a product through T as a sum's left, at 5 to 8
    given: {a0: 0x5555555aa2d7f75e, a1: 3, a3: 0x475d19b6c, a5: 0x211db7872, a7: 0x3c1317db3}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      mul a0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      mul a3, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      mul a5, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      mul a7, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfe887e61d, a4: 0xd6174d247, a6: 0x635926959, s0: 0xb4394791c, x3: 22, t: [0xb43947919, -8, 0x635926956, -7]}
  - name: a product through U as a sum's left, at 1 to 4
    given: {a0: 0x1bc984266, a1: 3, a3: 0xaaaaaaabe21e72d3, a5: 0xaaaaaaabe09cbd9a, a7: 0x55555559fc7e4fed}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x535c8c735, a4: 0x3a65b587c, a6: 0x3a1d638d1, s0: 0xdf57aefca, x3: 6, u: [0xdf57aefc7, -4, 0x3a1d638ce, -3]}
  - name: a product through U as a sum's left, at 5 to 8
    given: {a0: 0x1f4d23dbe, a1: 3, a3: 0x5555555850b78546, a5: 0xaaaaaaadbdd19cde, a7: 0xaaaaaaadafed12c1}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      mul a0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      mul a3, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      mul a5, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      mul a7, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x5de76b93d, a4: 0x8f2268fd5, a6: 0x93974d69d, s0: 0x90fc73846, x3: 22, u: [0x90fc73843, -8, 0x93974d69a, -7]}
  - name: a product through T as a sum's right, at 1 to 4
    given: {a0: 0x5555555686bef931, a1: 3, a3: 0xaaaaaaacc54812b0, a5: 0x2b3ac2b18, a7: 0xaaaaaaae16dadedb}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      sub a1, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      sub a1, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sub a1, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sub a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffc6bc31470, a4: 0xfffffff9b027c7f3, a6: 0xfffffff7e4fb7ebb, s0: 0xfffffff5bb6f6372, t: [-12, -11, -10, 0xa44909c91]}
  - name: a product through U as a sum's right, at 1 to 4
    given: {a0: 0x33162202f, a1: 3, a3: 0x555555578bd41d99, a5: 0xaaaaaaac88ae5783, a7: 0xaaaaaaae6c762072}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      sub a1, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      sub a1, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sub a1, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sub a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff66bd99f76, a4: 0xfffffff95c83a738, a6: 0xfffffffa65f4f97a, s0: 0xfffffff4ba9d9ead, u: [-12, -11, -10, 0xb45626156]}
  - name: a product through T as a shifted value, at 1 to 4
    given: {a0: 0x36db67ac2, a1: 3, a3: 0x5b3a7723, a5: 0xaaaaaaafff38c42a, a7: 0x55555557a0d45989}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      sll t#1, a1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      sll t#2, a1, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sll t#3, a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sll t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x52491b8230, a4: 0x88d7b2b48, a6: 0x7fed5263f0, s0: 0x3713e864d8, t: [-12, -11, -10, 0x6e27d0c9b]}
  - name: a product through U as a shifted value, at 1 to 4
    given: {a0: 0xaaaaaaac44c42b2c, a1: 3, a3: 0x55555556a2090910, a5: 0xaaaaaaad851eeeba, a7: 0x55555558804c52c4}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      sll u#1, a1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      sll u#2, a1, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sll u#3, a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sll u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x2672640c20, a4: 0x1f30d8d980, a6: 0x447ae66170, s0: 0x4c0727c260, u: [-12, -11, -10, 0x980e4f84c]}
  - name: a product through T as a shift amount, at 1 to 4
    given: {a0: 0x5555555555555556, a1: 3, a3: 0x5555555555555557, a6: 0xaaaaaaaaaaaaaaad}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      mul a0, a1, ->t
      sll a1, t#1, ->a2
      c.movi 0, ->t
      mul a3, a1, ->t
      c.movi 0, ->t
      sll a1, t#2, ->a4
      c.movi 0, ->t
      mul a0, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a5
      c.movi 0, ->t
      mul a6, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#4, ->a7
      C.BSTOP
    expect: {a2: 12, a4: 96, a5: 12, a7: 0x180, t: [0, 0, 0, 7]}
  - name: a product through U as a shift amount, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaad, a1: 3, a3: 0x5555555555555557, a6: 2}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      mul a0, a1, ->u
      sll a1, u#1, ->a2
      c.movi 0, ->u
      mul a3, a1, ->u
      c.movi 0, ->u
      sll a1, u#2, ->a4
      c.movi 0, ->u
      mul a3, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a5
      c.movi 0, ->u
      mul a6, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#4, ->a7
      C.BSTOP
    expect: {a2: 0x180, a4: 96, a5: 96, a7: 0xc0, u: [0, 0, 0, 6]}
  - name: a product through T as a bit field's source, at 1 to 4
    given: {a0: 0xaaaaaaaf2bd9455f, a1: 3, a3: 0x555555596720031a, a5: 0x6ea7b013, a7: 0xaaaaaaaedd123c09}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      bxu t#1, 0, 48, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      bxu t#2, 0, 48, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 48, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 48, ->s0
      C.BSTOP
    expect: {a2: 0xd838bd01d, a4: 0xc3560094e, a6: 0x14bf71039, s0: 0xc9736b41b, t: [-12, -11, -10, 0xc9736b41b]}
  - name: a product through U as a bit field's source, at 1 to 4
    given: {a0: 0xaaaaaaae553c0b83, a1: 3, a3: 0x5555555882743760, a5: 0x55555557b81dc877, a7: 0x555555583748f869}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      bxu u#1, 0, 48, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      bxu u#2, 0, 48, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 48, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 48, ->s0
      C.BSTOP
    expect: {a2: 0xaffb42289, a4: 0x9875ca620, a6: 0x728595965, s0: 0x8a5dae93b, u: [-12, -11, -10, 0x8a5dae93b]}
  - name: a product through T as a predicate, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaac, a1: 3, a3: 0x5555555555555556}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      mul a0, a1, ->t
      csel t#1, a1, zero, ->a2
      c.movi 0, ->t
      mul a3, a1, ->t
      c.movi 0, ->t
      csel t#2, a1, zero, ->a4
      c.movi 0, ->t
      mul a0, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a5
      c.movi 0, ->t
      mul a3, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#4, a1, zero, ->a6
      C.BSTOP
    expect: {a2: 3, a4: 3, a5: 3, a6: 3, t: [0, 0, 0, 2]}
  - name: a product through U as a predicate, at 1 to 4
    given: {a0: 2, a1: 3, a3: 0x5555555555555556}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      mul a0, a1, ->u
      csel u#1, a1, zero, ->a2
      c.movi 0, ->u
      mul a3, a1, ->u
      c.movi 0, ->u
      csel u#2, a1, zero, ->a4
      c.movi 0, ->u
      mul a0, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#3, a1, zero, ->a5
      c.movi 0, ->u
      mul a3, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#4, a1, zero, ->a6
      C.BSTOP
    expect: {a2: 3, a4: 3, a5: 3, a6: 3, u: [0, 0, 0, 2]}
  - name: a product through T as a true choice, at 1 to 4
    given: {a0: 0x55555558953b440c, a1: 3, a3: 0xaaaaaaace5d51aa0, a5: 0x1813963bf, a7: 0xaaaaaaadb47c3e9d}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      csel a1, t#1, zero, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      csel a1, t#2, zero, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel a1, t#3, zero, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel a1, t#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x9bfb1cc24, a4: 0x6b17f4fe0, a6: 0x483ac2b3d, s0: 0x91d74bbd7, t: [-12, -11, -10, 0x91d74bbd7]}
  - name: a product through U as a true choice, at 1 to 4
    given: {a0: 0x55555556dc0c3275, a1: 3, a3: 0x5555555a19e254cc, a5: 0xaaaaaaae3ffd40e5, a7: 0x5555555619afa6f4}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      csel a1, u#1, zero, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      csel a1, u#2, zero, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel a1, u#3, zero, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel a1, u#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x49424975f, a4: 0xe4da6fe64, a6: 0xabff7c2af, s0: 0x24d0ef4dc, u: [-12, -11, -10, 0x24d0ef4dc]}
  - name: a product through T as a false choice, at 1 to 4
    given: {a0: 0x55555555f2659c9d, a1: 3, a3: 0x5c4f1ea0, a5: 0xaaaaaaad55312a85, a7: 0x55555557ecfb83c3}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      csel zero, a1, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      csel zero, a1, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel zero, a1, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel zero, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x1d730d5d7, a4: 0x114ed5be0, a6: 0x7ff937f8f, s0: 0x7c6f28b49, t: [-12, -11, -10, 0x7c6f28b49]}
  - name: a product through U as a false choice, at 1 to 4
    given: {a0: 0x55555557e2585332, a1: 3, a3: 0xaaaaaaab997fe0f7, a5: 0xaaaaaaad9fbccf72, a7: 0x5555555a6ce8c23d}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      csel zero, a1, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      csel zero, a1, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel zero, a1, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel zero, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x7a708f996, a4: 0x2cc7fa2e5, a6: 0x8df366e56, s0: 0xf46ba46b7, u: [-12, -11, -10, 0xf46ba46b7]}
  - name: a product through T as a comparison's left, at 1 to 4
    given: {a0: 0x279f18f3d, a1: 3, a2: 0x76dd4adb7, a4: 0x2530433a0, a5: 0x6f90c9ae0, a7: 0x23ed3dc46, s0: 0x6bc7b94d2, s2: 0xaaaaaaadd189bc91, s3: 0x9749d35b3}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      cmp.eq t#1, a2, ->a3
      c.movi -2, ->t
      mul a4, a1, ->t
      c.movi -10, ->t
      cmp.eq t#2, a5, ->a6
      c.movi -3, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq t#3, s0, ->s1
      c.movi -4, ->t
      mul s2, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq t#4, s3, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0x9749d35b3]}
  - name: a product through U as a comparison's left, at 1 to 4
    given: {a0: 0xaaaaaaac1978017c, a1: 3, a2: 0x44c680474, a4: 0x5555555740d7ec04, a5: 0x5c287c40c, a7: 0xaaaaaaac960a704a, s0: 0x5c21f50de, s2: 0xaaaaaaad61cfb011, s3: 0x8256f1033}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      cmp.eq u#1, a2, ->a3
      c.movi -2, ->u
      mul a4, a1, ->u
      c.movi -10, ->u
      cmp.eq u#2, a5, ->a6
      c.movi -3, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq u#3, s0, ->s1
      c.movi -4, ->u
      mul s2, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq u#4, s3, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0x8256f1033]}
  - name: a product through T as a comparison's right, at 1 to 4
    given: {a0: 0xaaaaaaad3a6781ab, a1: 3, a2: 0x7af368501, a4: 0x555555568daa9003, a5: 0x3a8ffb009, a7: 0x55555557c2bdf279, s0: 0x74839d76b, s2: 0x55555555be5ccfee, s3: 0x13b166fca}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      cmp.eq a2, t#1, ->a3
      c.movi -2, ->t
      mul a4, a1, ->t
      c.movi -10, ->t
      cmp.eq a5, t#2, ->a6
      c.movi -3, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq s0, t#3, ->s1
      c.movi -4, ->t
      mul s2, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq s3, t#4, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0x13b166fca]}
  - name: a product through U as a comparison's right, at 1 to 4
    given: {a0: 0xaaaaaaacae82b322, a1: 3, a2: 0x60b881966, a4: 0xaaaaaaac07acd885, a5: 0x41706898f, a7: 0xaaaaaaae3112d362, s0: 0xa93387a26, s2: 0xaaaaaaafefe3d5cc, s3: 0xfcfab8164}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      cmp.eq a2, u#1, ->a3
      c.movi -2, ->u
      mul a4, a1, ->u
      c.movi -10, ->u
      cmp.eq a5, u#2, ->a6
      c.movi -3, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq s0, u#3, ->s1
      c.movi -4, ->u
      mul s2, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq s3, u#4, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xfcfab8164]}
  - name: a product through T as a multiplicand, at 1 to 4
    given: {a0: 0x18d8c68fe, a1: 3, a3: 0x5555555666801d5c, a5: 0x32892fea2, a7: 0xaaaaaaae121c07e0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      mul t#1, a1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      mul t#2, a1, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul t#3, a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xdf9efb0ee, a4: 0x99a81083c, a6: 0x1c6d2af3b2, s0: 0x1ea2fc46e0, t: [-12, -11, -10, 0xa365417a0]}
  - name: a product through U as a multiplicand, at 1 to 4
    given: {a0: 0xaaaaaaabf217dd5e, a1: 3, a3: 0x32db2e521, a5: 0xaaaaaaab41471637, a7: 0xaaaaaaab3726e577}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      mul u#1, a1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      mul u#2, a1, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul u#3, a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb82d6c84e, a4: 0x1c9b4a0e29, a6: 0x54b7fc7ef, s0: 0x4f05e112f, u: [-12, -11, -10, 0x1a574b065]}
  - name: a product through T as a multiplier, at 1 to 4
    given: {a0: 0xaaaaaaac95a0b183, a1: 3, a3: 0x55555557e680f587, a5: 0x4d0a48dfe, a7: 0x27e31326e}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      mul a1, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      mul a1, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul a1, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x1142a63d9b, a4: 0x171a88a1bf, a6: 0x2b55c8fdee, s0: 0x166fbac5de, t: [-12, -11, -10, 0x77a93974a]}
  - name: a product through U as a multiplier, at 1 to 4
    given: {a0: 0x347a87585, a1: 3, a3: 0xaaaaaaad07a7eae4, a5: 0xaaaaaaaea2dd53ac, a7: 0x555555584b6bc2a0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      mul a1, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      mul a1, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul a1, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x1d84ec21ad, a4: 0x1544e74204, a6: 0x23b9c7f10c, s0: 0x1aa6c9d7a0, u: [-12, -11, -10, 0x8e24347e0]}
  - name: a product through T as an addend, at 1 to 4
    given: {a0: 0xaaaaaaab9f1a8c93, a1: 3, a3: 0x50eb4c6f1, a5: 0x3743ea89e, a7: 0x55555557e68de629}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      madd a1, a1, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      madd a1, a1, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      madd a1, a1, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      madd a1, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x2dd4fa5c2, a4: 0xf2c1e54dc, a6: 0xa5cbbf9e3, s0: 0x7b3a9b284, t: [-12, -11, -10, 0x7b3a9b27b]}
  - name: a product through U as an addend, at 1 to 4
    given: {a0: 0xaaaaaaac7b78fc0f, a1: 3, a3: 0xaaaaaaaf994010e4, a5: 0x3f2b4bdbf, a7: 0xaaaaaaac85006eb1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      madd a1, a1, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      madd a1, a1, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      madd a1, a1, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      madd a1, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x5726af436, a4: 0xecbc032b5, a6: 0xbd81e3946, s0: 0x58f014c1c, u: [-12, -11, -10, 0x58f014c13]}
  - name: a product through T as a dividend, at 1 to 4
    given: {a0: 0x5555555624e97c8d, a1: 3, a2: 0xfff1, a4: 0xaaaaaaae0ee5338d, a6: 0xaaaaaaad52c5d2b3, s0: 0x51ab091a1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      rem t#1, a2, ->a3
      c.movi -2, ->t
      mul a4, a1, ->t
      c.movi -10, ->t
      rem t#2, a2, ->a5
      c.movi -3, ->t
      mul a6, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      rem t#3, a2, ->a7
      c.movi -4, ->t
      mul s0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      rem t#4, a2, ->s1
      C.BSTOP
    expect: {a3: 0xf4c7, a5: 0x41df, a7: 0xbe0, s1: 0x735c, t: [-12, -11, -10, 0xf5011b4e3]}
  - name: a product through U as a dividend, at 1 to 4
    given: {a0: 0x55555555cd4dac69, a1: 3, a2: 0xfff1, a4: 0xaaaaaaabbbfe008d, a6: 0x704c1504, s0: 0x5555555953cbc73b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      rem u#1, a2, ->a3
      c.movi -2, ->u
      mul a4, a1, ->u
      c.movi -10, ->u
      rem u#2, a2, ->a5
      c.movi -3, ->u
      mul a6, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      rem u#3, a2, ->a7
      c.movi -4, ->u
      mul s0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      rem u#4, a2, ->s1
      C.BSTOP
    expect: {a3: 0x1d1d, a5: 0x101d, a7: 0xfd85, s1: 0x1b0a, u: [-12, -11, -10, 0xbfb6355b1]}
  - name: a product through T as a divisor, at 1 to 4
    given: {a0: 0xaaaaaaaf5fa2bdd1, a1: 3, a2: 0xffff7fffffffffb3, a4: 0xaaaaaaaf0ce47cda, a6: 0x16b0ccf2f, s0: 0xaaaaaaac985b3693}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      div a2, t#1, ->a3
      c.movi -2, ->t
      mul a4, a1, ->t
      c.movi -10, ->t
      div a2, t#2, ->a5
      c.movi -3, ->t
      mul a6, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      div a2, t#3, ->a7
      c.movi -4, ->t
      mul s0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      div a2, t#4, ->s1
      C.BSTOP
    expect: {a3: 0xfffffffffffff6f0, a5: 0xfffffffffffff645, a7: 0xffffffffffffe1eb, s1: 0xffffffffffffe9e1, t: [-12, -11, -10, 0x5c911a3b9]}
  - name: a product through U as a divisor, at 1 to 4
    given: {a0: 0x55555559a4e06483, a1: 3, a2: 0xffff7fffffffffb3, a4: 0xaaaaaaaf5edb4792, a6: 0x3c289e0ac, s0: 0x465b36ea2}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      div a2, u#1, ->a3
      c.movi -2, ->u
      mul a4, a1, ->u
      c.movi -10, ->u
      div a2, u#2, ->a5
      c.movi -3, ->u
      mul a6, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      div a2, u#3, ->a7
      c.movi -4, ->u
      mul s0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      div a2, u#4, ->s1
      C.BSTOP
    expect: {a3: 0xfffffffffffff61b, a5: 0xfffffffffffff6ee, a7: 0xfffffffffffff4a7, s1: 0xfffffffffffff64d, u: [-12, -11, -10, 0xd311a4be6]}
  - name: a product through T as a load's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: e3f4, 0x440: d97d, 0x480: 9f72, 0x4c0: 831c}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      ldi [t#1, 0], ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      ldi [t#2, 0], ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ldi [t#3, 0], ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ldi [t#4, 0], ->s0
      C.BSTOP
    expect: {a2: 0xf4e3, a4: 0x7dd9, a6: 0x729f, s0: 0x1c83, t: [-12, -11, -10, 0x4c0]}
  - name: a product through U as a load's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: 7bde, 0x440: 2382, 0x480: 73db, 0x4c0: dd59}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      ldi [u#1, 0], ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      ldi [u#2, 0], ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ldi [u#3, 0], ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ldi [u#4, 0], ->s0
      C.BSTOP
    expect: {a2: 0xde7b, a4: 0x8223, a6: 0xdb73, s0: 0x59dd, u: [-12, -11, -10, 0x4c0]}
  - name: a product through T as a load's index, at 1 to 4
    given: {a0: 2, a1: 3, a2: 0x400, a4: 0xaaaaaaaaaaaaaaad, a5: 0x440, a7: 0x5555555555555557, s0: 0x480, s2: 0x5555555555555556, s3: 0x4c0, memory: {0x400: dbc3a3b1ff7f01c9, 0x440: 6bf1bb8909d30163, 0x480: 3555ad31d5e53955, 0x4c0: f59b9d8bbfb3e3b5}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      mul a0, a1, ->t
      lbu [a2, t#1], ->a3
      c.movi 0, ->t
      mul a4, a1, ->t
      c.movi 0, ->t
      lbu [a5, t#2], ->a6
      c.movi 0, ->t
      mul a7, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s0, t#3], ->s1
      c.movi 0, ->t
      mul s2, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s3, t#4], ->s4
      C.BSTOP
    expect: {a3: 1, a6: 99, s1: 0xe5, s4: 0x9d, t: [0, 0, 0, 2]}
  - name: a product through U as a load's index, at 1 to 4
    given: {a0: 2, a1: 3, a2: 0x400, a4: 0xaaaaaaaaaaaaaaad, a5: 0x440, a7: 1, s0: 0x480, s2: 0x5555555555555556, s3: 0x4c0, memory: {0x400: 3327c17df70b0d59, 0x440: a591bdb333a33d91, 0x480: a50793af73571fc3, 0x4c0: 9d3911577f5bd1f7}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      mul a0, a1, ->u
      lbu [a2, u#1], ->a3
      c.movi 0, ->u
      mul a4, a1, ->u
      c.movi 0, ->u
      lbu [a5, u#2], ->a6
      c.movi 0, ->u
      mul a7, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [s0, u#3], ->s1
      c.movi 0, ->u
      mul s2, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [s3, u#4], ->s4
      C.BSTOP
    expect: {a3: 13, a6: 0x91, s1: 0xaf, s4: 17, u: [0, 0, 0, 2]}
  - name: a product through T as a store's data, at 1 to 4
    given: {a0: 0xaaaaaaabe86b5707, a1: 3, a2: 0x400, a3: 0x555555590e6fb29d, a4: 0x440, a5: 0x20d10f72f, a6: 0x480, a7: 0xaaaaaaae0dd20efe, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      sdi t#1, [a2, 0]
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      sdi t#2, [a4, 0]
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi t#3, [a6, 0]
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0xa29762cfa], memory: {0x400: 150542b903, 0x440: d7174f2b0b, 0x480: 8de5322706, 0x4c0: fa2c76290a}}
  - name: a product through U as a store's data, at 1 to 4
    given: {a0: 0xaaaaaaab344a2c7f, a1: 3, a2: 0x400, a3: 0xa7057009, a4: 0x440, a5: 0xbf81155f, a6: 0x480, a7: 0x55555559527d9bae, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      sdi u#1, [a2, 0]
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      sdi u#2, [a4, 0]
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi u#3, [a6, 0]
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xbf778d30a], memory: {0x400: 7d85de9c01, 0x440: 1b5010f501, 0x480: 1d40833e02, 0x4c0: 0ad378f70b}}
  - name: a product through T as a pair's second data, at 1 to 4
    given: {a0: 0x4b3811747, a1: 3, a2: 0x400, a3: 0x34c029cb8, a4: 0x440, a5: 0x5555555a545df86f, a6: 0x480, a7: 0x555555563458feb7, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      hl.sdip a1, t#1, [a2, 0]
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      hl.sdip a1, t#2, [a4, 0]
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      hl.sdip a1, t#3, [a6, 0]
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      hl.sdip a1, t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x29d0afc25], memory: {0x400: 0300000000000000 d545831a0e, 0x440: 0300000000000000 28d607e409, 0x480: 0300000000000000 4de919fd0e, 0x4c0: 0300000000000000 25fc0a9d02}}
  - name: a product through U as a pair's second data, at 1 to 4
    given: {a0: 0x555555597611c098, a1: 3, a2: 0x400, a3: 0x55555557c0b56c1e, a4: 0x440, a5: 0x5555555a2a6675f3, a6: 0x480, a7: 0xaaaaaaafb23d9337, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      hl.sdip a1, u#1, [a2, 0]
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      hl.sdip a1, u#2, [a4, 0]
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      hl.sdip a1, u#3, [a6, 0]
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      hl.sdip a1, u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xf16b8b9a5], memory: {0x400: 0300000000000000 c84135620c, 0x440: 0300000000000000 5a44204207, 0x480: 0300000000000000 d961337f0e, 0x4c0: 0300000000000000 a5b9b8160f}}
  - name: a product through T as a store's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a2: 0x55555555555556c0, a3: 0x180, a4: 0xaaaaaaaaaaaaac40, memory: {0x400: 51f6, 0x440: 07ae, 0x480: b351, 0x4c0: ff7d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      sdi a1, [t#1, 1]
      c.movi -2, ->t
      mul a2, a1, ->t
      c.movi -10, ->t
      sdi a1, [t#2, 1]
      c.movi -3, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi a1, [t#3, 1]
      c.movi -4, ->t
      mul a4, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi a1, [t#4, 1]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a product through U as a store's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a2: 0x55555555555556c0, a3: 0x180, a4: 0xaaaaaaaaaaaaac40, memory: {0x400: 7110, 0x440: 2f32, 0x480: 6505, 0x4c0: 5d71}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      sdi a1, [u#1, 1]
      c.movi -2, ->u
      mul a2, a1, ->u
      c.movi -10, ->u
      sdi a1, [u#2, 1]
      c.movi -3, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi a1, [u#3, 1]
      c.movi -4, ->u
      mul a4, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi a1, [u#4, 1]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a product through T as a store's index, at 1 to 4
    given: {a0: 0x5555555555555556, a1: 3, a2: 0x400, a3: 2, a4: 0x440, a5: 0x5555555555555557, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      mul a0, a1, ->t
      sb a1, [a2, t#1]
      c.movi 0, ->t
      mul a3, a1, ->t
      c.movi 0, ->t
      sb a1, [a4, t#2]
      c.movi 0, ->t
      mul a5, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a6, t#3]
      c.movi 0, ->t
      mul a0, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a7, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 2], memory: {0x402: 03, 0x446: 03, 0x485: 03, 0x4c2: 03}}
  - name: a product through U as a store's index, at 1 to 4
    given: {a0: 0x5555555555555557, a1: 3, a2: 0x400, a3: 2, a4: 0x440, a5: 1, a6: 0x480, a7: 0x5555555555555556, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      mul a0, a1, ->u
      sb a1, [a2, u#1]
      c.movi 0, ->u
      mul a3, a1, ->u
      c.movi 0, ->u
      sb a1, [a4, u#2]
      c.movi 0, ->u
      mul a5, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [a6, u#3]
      c.movi 0, ->u
      mul a7, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [s0, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 2], memory: {0x405: 03, 0x446: 03, 0x483: 03, 0x4c2: 03}}
  - name: a product through T as an atomic's address, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: 9345, 0x440: af66, 0x480: 775b, 0x4c0: 37d3}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      ld.add [t#1], a1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      ld.add [t#2], a1, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ld.add [t#3], a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ld.add [t#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x4593, a4: 0x66af, a6: 0x5b77, s0: 0xd337, t: [-12, -11, -10, 0x4c0], memory: {0x400: 96, 0x440: b2, 0x480: 7a, 0x4c0: 3a}}
  - name: a product through U as an atomic's address, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: ff95, 0x440: ff77, 0x480: 3714, 0x4c0: 5b63}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      ld.add [u#1], a1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      ld.add [u#2], a1, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ld.add [u#3], a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ld.add [u#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x95ff, a4: 0x77ff, a6: 0x1437, s0: 0x635b, u: [-12, -11, -10, 0x4c0], memory: {0x400: 0296, 0x440: 0278, 0x480: 3a, 0x4c0: 5e}}
  - name: a product through T as an atomic's operand, at 1 to 4
    given: {a0: 0xc778f509, a1: 3, a2: 0x400, a3: 0xaaaaaaaba8660959, a4: 0x440, a5: 0x352911e32, a6: 0x480, a7: 0x555555581cb3bfaa, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      sd.add [a2], t#1
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      sd.add [a4], t#2
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sd.add [a6], t#3
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sd.add [s0], t#4
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x8561b3efe], memory: {0x400: 1bdf6a5602, 0x440: 0b1c32f902, 0x480: 965ab3f709, 0x4c0: fe3e1b5608}}
  - name: a product through U as an atomic's operand, at 1 to 4
    given: {a0: 0x37fbac587, a1: 3, a2: 0x400, a3: 0xb19deaf8, a4: 0x440, a5: 0x555555560473279e, a6: 0x480, a7: 0x38c169d5e, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      sd.add [a2], u#1
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      sd.add [a4], u#2
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sd.add [a6], u#3
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sd.add [s0], u#4
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xaa443d81a], memory: {0x400: 9550307f0a, 0x440: e8c0d91402, 0x480: da76590d02, 0x4c0: 1ad843a40a}}
  - name: a product through T as a CAS's new value, at 1 to 4
    given: {a0: 0x555555591b6642f7, a1: 3, a2: 0x400, a3: 0x555555588c313493, a4: 0x440, a5: 0x2a8aa27d2, a6: 0x480, a7: 0xc86688fc, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      casd [a2], zero, t#1, ->zero
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      casd [a4], zero, t#2, ->zero
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      casd [a6], zero, t#3, ->zero
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      casd [s0], zero, t#4, ->zero
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x259339af4], memory: {0x400: e5c832520b, 0x440: b99d93a409, 0x480: 7677fef907, 0x4c0: f49a335902}}
  - name: a product through U as a CAS's new value, at 1 to 4
    given: {a0: 0xaaaaaaafdffc03fc, a1: 3, a2: 0x400, a3: 0x5555555862ea3f4d, a4: 0x440, a5: 0x55555556926297a0, a6: 0x480, a7: 0xaaaaaaad85b00afe, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      casd [a2], zero, u#1, ->zero
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      casd [a4], zero, u#2, ->zero
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      casd [a6], zero, u#3, ->zero
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      casd [s0], zero, u#4, ->zero
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x8911020fa], memory: {0x400: f40bf49f0f, 0x440: e7bdbe2809, 0x480: e0c627b703, 0x4c0: fa20109108}}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  given: {a1: 3}
  cases:
  - name: a product through T as a floating left, at 1 to 4
    given: {a0: 0x38f22e97a, a3: 0xaaaaaaad508bf86b, a5: 0x5555555699a3f0b0, a7: 0x555555587c487aac}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      fadd.fd t#1, a1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      fadd.fd t#2, a1, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fadd.fd t#3, a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fadd.fd t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xaad68bc71, a4: 0x7f1a3e944, a6: 0x3ccebd213, s0: 0x974d97007, t: [-12, -11, -10, 0x974d97004]}
  - name: a product through U as a floating left, at 1 to 4
    given: {a0: 0x3cadeb60e, a3: 0x22dcb56e2, a5: 0x555555597a8d32e5, a7: 0x4d4017906}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      fadd.fd u#1, a1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      fadd.fd u#2, a1, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fadd.fd u#3, a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fadd.fd u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb609c222d, a4: 0x6896204a9, a6: 0xc6fa798b2, s0: 0xe7c046b15, u: [-12, -11, -10, 0xe7c046b12]}
  - name: a product through T as a floating right, at 1 to 4
    given: {a0: 0x55555556fc1852cc, a3: 0x1a256a221, a5: 0xaaaaaaae757a5922, a7: 0x2d5baf715}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      fsub.fd a1, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      fsub.fd a1, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fsub.fd a1, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fsub.fd a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x80000004f448f861, a4: 0x80000004e703e660, a6: 0x8000000b606f0b63, s0: 0x800000088130e53c, t: [-12, -11, -10, 0x88130e53f]}
  - name: a product through U as a floating right, at 1 to 4
    given: {a0: 0x5555555993cb7a91, a3: 0x1a3bbbf2e, a5: 0x55555555ccb89244, a7: 0x555555597ffbd2ee}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      fsub.fd a1, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      fsub.fd a1, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fsub.fd a1, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fsub.fd a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x8000000cbb626fb0, a4: 0x80000004eb333d87, a6: 0x800000016629b6c9, s0: 0x8000000c7ff378c7, u: [-12, -11, -10, 0xc7ff378ca]}
  - name: a product through T as a floating addend, at 1 to 4
    given: {a0: 0x255fcdd88, a3: 0x55555556c6c8cb72, a5: 0xaaaaaaaf8b543643, a7: 0xaaaaaaae15e3f404}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      fmadd.fd zero, zero, t#1, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      fmadd.fd zero, zero, t#2, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fmadd.fd zero, zero, t#3, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fmadd.fd zero, zero, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x701f69898, a4: 0x4545a6256, a6: 0xea1fca2c9, s0: 0xa41abdc0c, t: [-12, -11, -10, 0xa41abdc0c]}
  - name: a product through U as a floating addend, at 1 to 4
    given: {a0: 0xaaaaaaac2cfea7cf, a3: 0x555555577e5dc0d0, a5: 0x5555555a9fa9c229, a7: 0xaaaaaaafe040ae73}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      fmadd.fd zero, zero, u#1, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      fmadd.fd zero, zero, u#2, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fmadd.fd zero, zero, u#3, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fmadd.fd zero, zero, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x486fbf76d, a4: 0x67b194270, a6: 0xfdefd467b, s0: 0xfa0c20b59, u: [-12, -11, -10, 0xfa0c20b59]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a product through T as a condition's left, at 1 to 4
    given: {a0: 0x47f6a023e, a1: 3, a2: 0xd7e3e06ba, a3: 0x55555558c6a347a1, a4: 0xa53e9d6e3, a5: 0x2abd71adb, a6: 0x803855091, a7: 0xb49fe87b, s0: 0x21ddfb971}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      mul a0, a1, ->t
      setc.ne t#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      setc.eq t#2, a4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne t#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne t#4, s0
      C.BSTOP
    expect: {tpc: 0x234, t: [-12, -11, -10, 0x21ddfb971]}
  - name: a product through U as a condition's left, at 1 to 4
    given: {a0: 0xaaaaaaae33bbc9cb, a1: 3, a2: 0xa9b335d61, a3: 0xaaaaaaaf7710524e, a4: 0xe6530f6ea, a5: 0x55555556388c6a0b, a6: 0x2a9a53e21, a7: 0x55555557266469c5, s0: 0x5732d3d4f}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      mul a0, a1, ->u
      setc.ne u#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      setc.eq u#2, a4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.eq u#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.ne u#4, s0
      C.BSTOP
    expect: {tpc: 0x322, u: [-12, -11, -10, 0x5732d3d4f]}
  - name: a product through T as a condition's right, at 1 to 4
    given: {a0: 0x55555555b9939998, a1: 3, a2: 0x12cbaccc8, a3: 0x55555557e7c19d46, a4: 0x7b744d7d2, a5: 0x55555556fcda3a79, a6: 0x4f68eaf6b, a7: 0x555555582f7c29e7, s0: 0x88e747db5}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      mul a0, a1, ->t
      setc.ne a2, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      setc.ne a4, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne a6, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne s0, t#4
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x88e747db5]}
  - name: a product through U as a condition's right, at 1 to 4
    given: {a0: 0xaaaaaaad08e980bb, a1: 3, a2: 0x71abc8231, a3: 0x2fc74805a, a4: 0x8f55d810e, a5: 0x555555590081ffea, a6: 0xb0185ffbe, a7: 0x55555556a1c5333a, s0: 0x3e54f99ae}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      mul a0, a1, ->u
      setc.ne a2, u#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      setc.ne a4, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.eq a6, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.ne s0, u#4
      C.BSTOP
    expect: {tpc: 0x232, u: [-12, -11, -10, 0x3e54f99ae]}
  - name: a product through T as a bundle's target, at 1 to 4
    given: {a0: 0xac, a1: 3, a3: 0x106, a5: 0xaaaaaaaaaaaaac0c, a7: 0x1ba}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->t
      mul a0, a1, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      c.setc.tgt t#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x536, a2: 0x206, a4: 0x314, a6: 0x426, s0: 0x530, t: [-12, -11, -10, 0x52e]}
  - name: a product through U as a bundle's target, at 1 to 4
    given: {a0: 0x5555555555555602, a1: 3, a3: 0x555555555555565e, a5: 0xaaaaaaaaaaaaac0c, a7: 0x5555555555555710}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->u
      mul a0, a1, ->u
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      c.setc.tgt u#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x538, a2: 0x208, a4: 0x31c, a6: 0x426, s0: 0x532, u: [-12, -11, -10, 0x530]}
  - name: a product through T as a jump's target, at 1 to 4
    given: {a0: 0x5555555555555604, a1: 3, a3: 0xaaaaaaaaaaaaabb4, a5: 0x162, a7: 0x5555555555555712}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      jr t#1, 0
      addtpc 0, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      jr t#2, 0
      addtpc 0, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      jr t#3, 0
      addtpc 0, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      jr t#4, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x53c, a2: 0x20c, a4: 0x31c, a6: 0x426, s0: 0x536, t: [-12, -11, -10, 0x536]}
  - name: a product through U as a jump's target, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaab58, a1: 3, a3: 0xaaaaaaaaaaaaabb2, a5: 0x55555555555556b6, a7: 0x555555555555570e}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      jr u#1, 0
      addtpc 0, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      jr u#2, 0
      addtpc 0, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      jr u#3, 0
      addtpc 0, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      jr u#4, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x530, a2: 0x208, a4: 0x316, a6: 0x422, s0: 0x52a, u: [-12, -11, -10, 0x52a]}
  - name: a product through T as a system register's value, at 1 to 4
    given: {a0: 0x53728225f, a1: 3, a3: 0x55555555bbac35c7, a5: 0xbf17e27a, a7: 0xaaaaaaaeab805af0}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      ssrset t#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTOP
    expect: {a2: 0xfa578671d, a4: 0x13304a155, a6: 0x23d47a76e, s0: 0xc028110d0, t: [-12, -11, -10, 0xc028110d0]}
  - name: a product through U as a system register's value, at 1 to 4
    given: {a0: 0xaaaaaaabe572e0e2, a1: 3, a3: 0xaaaaaaad8a8b40f2, a5: 0xaaaaaaadd6d9904e, a7: 0xaaaaaaae0f25409c}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ssrset u#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTOP
    expect: {a2: 0x3b058a2a6, a4: 0x89fa1c2d6, a6: 0x9848cb0ea, s0: 0xa2d6fc1d4, u: [-12, -11, -10, 0xa2d6fc1d4]}
  - name: a high product through T as a sum's left, at 1 to 4
    given: {a0: 0x2db50b4ea0000, a1: 0x800000000000, a2: 3, a4: 0x62eabecd60000, a6: 0xefcc4f5d80000, s0: 0x1f720dc7ac0000}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.mulu a0, a1, ->ra, t
      add t#1, a2, ->a3
      c.movi -2, ->t
      hl.mulu a4, a1, ->ra, t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      hl.mulu a6, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.mulu s0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x16da85a78, a5: 0x31755f66e, a7: 0x77e627aef, s1: 0xfb906e3d9, x3: 6, t: [0xfb906e3d6, -4, 0x77e627aec, -3]}
  - name: a high product through T as a sum's left, at 5 to 8
    given: {a0: 0x1be51b5c1e0000, a1: 0x800000000000, a2: 3, a4: 0x144505aa7a0000, a6: 0x1d85a248140000, s0: 0xa9062335e0000}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.mulu a0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.mulu a4, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.mulu a6, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.mulu s0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xdf28dae12, a5: 0xa2282d540, a7: 0xec2d1240d, s1: 0x5483119b2, x3: 22, t: [0x5483119af, -8, 0xec2d1240a, -7]}
  - name: a high product through U as a sum's left, at 1 to 4
    given: {a0: 0x1b6fd43aa80000, a1: 0x800000000000, a2: 3, a4: 0x1d7fb135da0000, a6: 0x1c6753a3e80000, s0: 0xeaf2ef3980000}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.mulu a0, a1, ->ra, u
      add u#1, a2, ->a3
      c.movi -2, ->u
      hl.mulu a4, a1, ->ra, u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      hl.mulu a6, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.mulu s0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xdb7ea1d57, a5: 0xebfd89af0, a7: 0xe33a9d1f7, s1: 0x7579779cf, x3: 6, u: [0x7579779cc, -4, 0xe33a9d1f4, -3]}
  - name: a high product through U as a sum's left, at 5 to 8
    given: {a0: 0x1dea1a4f580000, a1: 0x800000000000, a2: 3, a4: 0x15f2cd7d2a0000, a6: 0x1ef30467ca0000, s0: 0x4cd6938ba0000}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.mulu a0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.mulu a4, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.mulu a6, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.mulu s0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xef50d27af, a5: 0xaf966be98, a7: 0xf798233e8, s1: 0x266b49c60, x3: 22, u: [0x266b49c5d, -8, 0xf798233e5, -7]}
  - name: a quotient through T as a sum's left, at 1 to 4
    given: {a0: 0x1e807ddab2, a1: 3, a3: 0x27937527d9, a5: 0x2b8340d233, a7: 0xc2b7d72ee}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa2ad49e3e, a4: 0xd31270d4b, a6: 0xe81159b69, s0: 0x40e7f2652, x3: 6, t: [0x40e7f264f, -4, 0xe81159b66, -3]}
  - name: a quotient through T as a sum's left, at 5 to 8
    given: {a0: 0x219f3d5292, a1: 3, a3: 0xc94d7cd21, a5: 0xb8b8068f9, a7: 0x1a915492fb}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      div a0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      div a3, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      div a5, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      div a7, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb351470de, a4: 0x4319d4463, a6: 0x3d92acdab, s0: 0x8db1c3101, x3: 22, t: [0x8db1c30fe, -8, 0x3d92acda8, -7]}
  - name: a quotient through U as a sum's left, at 1 to 4
    given: {a0: 0xd0acdd5e2, a1: 3, a3: 0x244115934d, a5: 0x124242a3cf, a7: 0x2e817ec91b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x458ef474e, a4: 0xc15b1dbc7, a6: 0x61616369d, s0: 0xf807f9861, x3: 6, u: [0xf807f985e, -4, 0x61616369a, -3]}
  - name: a quotient through U as a sum's left, at 5 to 8
    given: {a0: 0x238fd36644, a1: 3, a3: 0x2e2664de48, a5: 0xdcf5b6a73, a7: 0xafd7913f9}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      div a0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      div a3, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      div a5, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      div a7, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbda9bccc4, a4: 0xf62219f70, a6: 0x49a73ce29, s0: 0x3a9d306ab, x3: 22, u: [0x3a9d306a8, -8, 0x49a73ce26, -7]}
  - name: a quotient through T as a sum's right, at 1 to 4
    given: {a0: 0x47baa6ceb, a1: 3, a3: 0x4da5720b6, a5: 0x860e52a25, a7: 0xb045aff16}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      sub a1, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      sub a1, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sub a1, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sub a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffe8171dbb5, a4: 0xfffffffe61e2f51c, a6: 0xfffffffd3508f1f7, s0: 0xfffffffc53e1aafc, t: [-12, -11, -10, 0x3ac1e5507]}
  - name: a quotient through U as a sum's right, at 1 to 4
    given: {a0: 0x114a32f151, a1: 3, a3: 0x17b85ec94b, a5: 0x200c75cf05, a7: 0x2a2c91cc5b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      sub a1, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      sub a1, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sub a1, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sub a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffa3c99af93, a4: 0xfffffff817e06795, a6: 0xfffffff5512e1057, s0: 0xfffffff1f124bbe5, u: [-12, -11, -10, 0xe0edb441e]}
  - name: a quotient through T as a shifted value, at 1 to 4
    given: {a0: 0x24619d3e18, a1: 3, a3: 0x93c27d6cc, a5: 0x18d0f444de, a7: 0x2960b8ace7}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      sll t#1, a1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      sll t#2, a1, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sll t#3, a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sll t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x61044dfae8, a4: 0x18a06a3cc8, a6: 0x422d360cf8, s0: 0x6e5741cd10, t: [-12, -11, -10, 0xdcae839a2]}
  - name: a quotient through U as a shifted value, at 1 to 4
    given: {a0: 0xf7491d8b2, a1: 3, a3: 0x2a31e6cddb, a5: 0x11d56e148b, a7: 0x18bd3a9933}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      sll u#1, a1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      sll u#2, a1, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sll u#3, a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sll u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x2936da41d8, a4: 0x70851224f0, a6: 0x2f8e7ae170, s0: 0x41f89c4330, u: [-12, -11, -10, 0x83f138866]}
  - name: a quotient through T as a shift amount, at 1 to 4
    given: {a0: 19, a1: 3, a3: 7, a5: 22, a7: 13}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      div a0, a1, ->t
      sll a1, t#1, ->a2
      c.movi 0, ->t
      div a3, a1, ->t
      c.movi 0, ->t
      sll a1, t#2, ->a4
      c.movi 0, ->t
      div a5, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a6
      c.movi 0, ->t
      div a7, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xc0, a4: 12, a6: 0x180, s0: 48, t: [0, 0, 0, 4]}
  - name: a quotient through U as a shift amount, at 1 to 4
    given: {a0: 22, a1: 3, a4: 10, a6: 13}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      sll a1, u#1, ->a2
      c.movi 0, ->u
      div a0, a1, ->u
      c.movi 0, ->u
      sll a1, u#2, ->a3
      c.movi 0, ->u
      div a4, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a5
      c.movi 0, ->u
      div a6, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#4, ->a7
      C.BSTOP
    expect: {a2: 0x180, a3: 0x180, a5: 24, a7: 48, u: [0, 0, 0, 4]}
  - name: a quotient through T as a bit field's source, at 1 to 4
    given: {a0: 0x14c5d2ed45, a1: 3, a3: 0x2b6a245bee, a5: 0x2743621fb7, a7: 0x119b806c10}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      bxu t#1, 0, 48, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      bxu t#2, 0, 48, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 48, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 48, ->s0
      C.BSTOP
    expect: {a2: 0x6ec9ba46c, a4: 0xe78b6c94f, a6: 0xd16760a92, s0: 0x5de802405, t: [-12, -11, -10, 0x5de802405]}
  - name: a quotient through U as a bit field's source, at 1 to 4
    given: {a0: 0x2537d331ea, a1: 3, a3: 0x10486b4f4e, a5: 0x6f9e24356, a7: 0x2f3a3e46f1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      bxu u#1, 0, 48, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      bxu u#2, 0, 48, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 48, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 48, ->s0
      C.BSTOP
    expect: {a2: 0xc67f110a3, a4: 0x56d791a6f, a6: 0x2534b6bc7, s0: 0xfbe14c250, u: [-12, -11, -10, 0xfbe14c250]}
  - name: a quotient through T as a predicate, at 1 to 4
    given: {a0: 10, a1: 3, a3: 19, a6: 7}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      div a0, a1, ->t
      csel t#1, a1, zero, ->a2
      c.movi 0, ->t
      div a3, a1, ->t
      c.movi 0, ->t
      csel t#2, a1, zero, ->a4
      c.movi 0, ->t
      div a3, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a5
      c.movi 0, ->t
      div a6, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#4, a1, zero, ->a7
      C.BSTOP
    expect: {a2: 3, a4: 3, a5: 3, a7: 3, t: [0, 0, 0, 2]}
  - name: a quotient through U as a predicate, at 1 to 4
    given: {a0: 16, a1: 3, a4: 22, a6: 19}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      csel u#1, a1, zero, ->a2
      c.movi 0, ->u
      div a0, a1, ->u
      c.movi 0, ->u
      csel u#2, a1, zero, ->a3
      c.movi 0, ->u
      div a4, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#3, a1, zero, ->a5
      c.movi 0, ->u
      div a6, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#4, a1, zero, ->a7
      C.BSTOP
    expect: {a2: 3, a3: 3, a5: 3, a7: 3, u: [0, 0, 0, 6]}
  - name: a quotient through T as a true choice, at 1 to 4
    given: {a0: 0xd55bbc961, a1: 3, a3: 0x284b438e16, a5: 0x9c4c4da0f, a7: 0x2a66b04901}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      csel a1, t#1, zero, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      csel a1, t#2, zero, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel a1, t#3, zero, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel a1, t#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x471e94320, a4: 0xd6e6bda07, a6: 0x34196f35a, s0: 0xe223ac300, t: [-12, -11, -10, 0xe223ac300]}
  - name: a quotient through U as a true choice, at 1 to 4
    given: {a0: 0x1a2dc268be, a1: 3, a3: 0x623f16bfb, a5: 0x2a555108b8, a7: 0x1366be9185}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      csel a1, u#1, zero, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      csel a1, u#2, zero, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel a1, u#3, zero, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel a1, u#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0x8b9eb783f, a4: 0x20bfb23fe, a6: 0xe1c70583d, s0: 0x67794db2c, u: [-12, -11, -10, 0x67794db2c]}
  - name: a quotient through T as a false choice, at 1 to 4
    given: {a0: 0x1908dc0a50, a1: 3, a3: 0xd2490670b, a5: 0x136471c75f, a7: 0x25027836a0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      csel zero, a1, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      csel zero, a1, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel zero, a1, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel zero, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x8584958c5, a4: 0x4618577ae, a6: 0x676d097ca, s0: 0xc56281235, t: [-12, -11, -10, 0xc56281235]}
  - name: a quotient through U as a false choice, at 1 to 4
    given: {a0: 0x557dea0c7, a1: 3, a3: 0x1c5f633343, a5: 0x17c7390250, a7: 0x180c13b634}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      csel zero, a1, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      csel zero, a1, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel zero, a1, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel zero, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x1c7f4e042, a4: 0x975211116, a6: 0x7ed1300c5, s0: 0x804069211, u: [-12, -11, -10, 0x804069211]}
  - name: a quotient through T as a comparison's left, at 1 to 4
    given: {a0: 0x24491c10be, a1: 3, a2: 0xc185eb03f, a4: 0x251a64398d, a5: 0xc5e216884, a7: 0x2417dc1690, s0: 0xc07f40785, s2: 0x21042f8743, s3: 0xb01652d16}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      cmp.eq t#1, a2, ->a3
      c.movi -2, ->t
      div a4, a1, ->t
      c.movi -10, ->t
      cmp.eq t#2, a5, ->a6
      c.movi -3, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq t#3, s0, ->s1
      c.movi -4, ->t
      div s2, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq t#4, s3, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0xb01652d16]}
  - name: a quotient through U as a comparison's left, at 1 to 4
    given: {a0: 0x1a6dc9eb03, a1: 3, a2: 0x8cf434e56, a4: 0x1ba98fd8ee, a5: 0x93885484f, a7: 0x13354e9202, s0: 0x6671a30ab, s2: 0x23edc9f4b2, s3: 0xbf9edfc3b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      cmp.eq u#1, a2, ->a3
      c.movi -2, ->u
      div a4, a1, ->u
      c.movi -10, ->u
      cmp.eq u#2, a5, ->a6
      c.movi -3, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq u#3, s0, ->s1
      c.movi -4, ->u
      div s2, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq u#4, s3, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xbf9edfc3b]}
  - name: a quotient through T as a comparison's right, at 1 to 4
    given: {a0: 0x1810d6b7f5, a1: 3, a2: 0x8059ce7fc, a4: 0xa1941711f, a5: 0x35dc07b0a, a7: 0x2133c2f290, s0: 0xb1140fb85, s2: 0x4d687a979, s3: 0x19cd7e328}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      cmp.eq a2, t#1, ->a3
      c.movi -2, ->t
      div a4, a1, ->t
      c.movi -10, ->t
      cmp.eq a5, t#2, ->a6
      c.movi -3, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq s0, t#3, ->s1
      c.movi -4, ->t
      div s2, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq s3, t#4, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0x19cd7e328]}
  - name: a quotient through U as a comparison's right, at 1 to 4
    given: {a0: 0x2e0ac9ff2c, a1: 3, a2: 0xf58edffb9, a4: 0x5fa1e5179, a5: 0x1fe0a1b28, a7: 0x28f7349178, s0: 0xda7bc307d, s2: 0x13158efe9c, s3: 0x65c84ff89}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      cmp.eq a2, u#1, ->a3
      c.movi -2, ->u
      div a4, a1, ->u
      c.movi -10, ->u
      cmp.eq a5, u#2, ->a6
      c.movi -3, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq s0, u#3, ->s1
      c.movi -4, ->u
      div s2, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq s3, u#4, ->s4
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0x65c84ff89]}
  - name: a quotient through T as a multiplicand, at 1 to 4
    given: {a0: 0x25efbd9ae4, a1: 3, a3: 0x2903750aa3, a5: 0x2d0eb48c48, a7: 0x21ade42084}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      mul t#1, a1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      mul t#2, a1, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul t#3, a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x25efbd9ae3, a4: 0x2903750aa2, a6: 0x2d0eb48c47, s0: 0x21ade42083, t: [-12, -11, -10, 0xb39f6b581]}
  - name: a quotient through U as a multiplicand, at 1 to 4
    given: {a0: 0x24bd8f6971, a1: 3, a3: 0x2f22263bf6, a5: 0x2b13ddb2d7, a7: 0x1881b0922d}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      mul u#1, a1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      mul u#2, a1, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul u#3, a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x24bd8f6970, a4: 0x2f22263bf5, a6: 0x2b13ddb2d6, s0: 0x1881b0922c, u: [-12, -11, -10, 0x82b3adb64]}
  - name: a quotient through T as a multiplier, at 1 to 4
    given: {a0: 0x117df1825e, a1: 3, a3: 0xe9717d8d1, a5: 0x165c1dedd7, a7: 0x7381344b2}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      mul a1, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      mul a1, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul a1, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x117df1825d, a4: 0xe9717d8d0, a6: 0x165c1dedd6, s0: 0x7381344b1, t: [-12, -11, -10, 0x268066c3b]}
  - name: a quotient through U as a multiplier, at 1 to 4
    given: {a0: 0x29a9a7f077, a1: 3, a3: 0x6375b821f, a5: 0xc8db3026c, a7: 0x92497eb6e}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      mul a1, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      mul a1, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul a1, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x29a9a7f076, a4: 0x6375b821e, a6: 0xc8db3026b, s0: 0x92497eb6d, u: [-12, -11, -10, 0x30c32a3cf]}
  - name: a quotient through T as an addend, at 1 to 4
    given: {a0: 0x8364acd86, a1: 3, a3: 0x1d8cedd4c7, a5: 0x3eb286827, a7: 0xdb736e943}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      madd a1, a1, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      madd a1, a1, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      madd a1, a1, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      madd a1, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x2bcc399e0, a4: 0x9d9a49c4b, a6: 0x14e62cd6b, s0: 0x49267a31f, t: [-12, -11, -10, 0x49267a316]}
  - name: a quotient through U as an addend, at 1 to 4
    given: {a0: 0x297b0a6448, a1: 3, a3: 0xc46760b6f, a5: 0x2e0fa43334, a7: 0x14256973b1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      madd a1, a1, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      madd a1, a1, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      madd a1, a1, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      madd a1, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xdd3ae2176, a4: 0x4177cae83, a6: 0xf5a8c111a, s0: 0x6b7232699, u: [-12, -11, -10, 0x6b7232690]}
  - name: a quotient through T as a dividend, at 1 to 4
    given: {a0: 0x29d7dac016, a1: 3, a2: 0xfff1, a4: 0x19ae9c57f3, a6: 0x1e7a96ea9e, s0: 0xd612796e6}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      rem t#1, a2, ->a3
      c.movi -2, ->t
      div a4, a1, ->t
      c.movi -10, ->t
      rem t#2, a2, ->a5
      c.movi -3, ->t
      div a6, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      rem t#3, a2, ->a7
      c.movi -4, ->t
      div s0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      rem t#4, a2, ->s1
      C.BSTOP
    expect: {a3: 0x8388, a5: 0xe32d, a7: 0x66ba, s1: 0xc69d, t: [-12, -11, -10, 0x475b7dcf7]}
  - name: a quotient through U as a dividend, at 1 to 4
    given: {a0: 0xd2b27c860, a1: 3, a2: 0xfff1, a4: 0xc40ffee1d, a6: 0xdfcfe4f36, s0: 0x1469c3641f}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      rem u#1, a2, ->a3
      c.movi -2, ->u
      div a4, a1, ->u
      c.movi -10, ->u
      rem u#2, a2, ->a5
      c.movi -3, ->u
      div a6, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      rem u#3, a2, ->a7
      c.movi -4, ->u
      div s0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      rem u#4, a2, ->s1
      C.BSTOP
    expect: {a3: 0xc90c, a5: 0xed3d, a7: 0xf77, s1: 0xe2c9, u: [-12, -11, -10, 0x6cdebcc0a]}
  - name: a quotient through T as a divisor, at 1 to 4
    given: {a0: 0x196269c8f2, a1: 3, a2: 0xffff7fffffffffb3, a4: 0x238d15a001, a6: 0x1476680a49, s0: 0x1f60c0aa73}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      div a2, t#1, ->a3
      c.movi -2, ->t
      div a4, a1, ->t
      c.movi -10, ->t
      div a2, t#2, ->a5
      c.movi -3, ->t
      div a6, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      div a2, t#3, ->a7
      c.movi -4, ->t
      div s0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      div a2, t#4, ->s1
      C.BSTOP
    expect: {a3: 0xfffffffffffff0e0, a5: 0xfffffffffffff533, a7: 0xffffffffffffed3c, s1: 0xfffffffffffff3c4, t: [-12, -11, -10, 0xa75958e26]}
  - name: a quotient through U as a divisor, at 1 to 4
    given: {a0: 0x136aee1552, a1: 3, a2: 0xffff7fffffffffb3, a4: 0x17b136fe2a, a6: 0x9d3dabfaa, s0: 0x1afd86bf7b}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      div a2, u#1, ->a3
      c.movi -2, ->u
      div a4, a1, ->u
      c.movi -10, ->u
      div a2, u#2, ->a5
      c.movi -3, ->u
      div a6, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      div a2, u#3, ->a7
      c.movi -4, ->u
      div s0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      div a2, u#4, ->s1
      C.BSTOP
    expect: {a3: 0xffffffffffffec3a, a5: 0xffffffffffffefcb, a7: 0xffffffffffffd8ee, s1: 0xfffffffffffff1c6, u: [-12, -11, -10, 0x8ff2cea7e]}
  - name: a quotient through T as a load's base, at 1 to 4
    given: {a0: 0xc01, a1: 3, a3: 0xcc1, a5: 0xd81, a7: 0xe41, memory: {0x400: 79a9, 0x440: a760, 0x480: 1384, 0x4c0: 8d54}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      ldi [t#1, 0], ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      ldi [t#2, 0], ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ldi [t#3, 0], ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ldi [t#4, 0], ->s0
      C.BSTOP
    expect: {a2: 0xa979, a4: 0x60a7, a6: 0x8413, s0: 0x548d, t: [-12, -11, -10, 0x4c0]}
  - name: a quotient through U as a load's base, at 1 to 4
    given: {a0: 0xc01, a1: 3, a3: 0xcc1, a5: 0xd81, a7: 0xe41, memory: {0x400: 4f8c, 0x440: 1556, 0x480: cde8, 0x4c0: 4322}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      ldi [u#1, 0], ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      ldi [u#2, 0], ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ldi [u#3, 0], ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ldi [u#4, 0], ->s0
      C.BSTOP
    expect: {a2: 0x8c4f, a4: 0x5615, a6: 0xe8cd, s0: 0x2243, u: [-12, -11, -10, 0x4c0]}
  - name: a quotient through T as a load's index, at 1 to 4
    given: {a0: 16, a1: 3, a2: 0x400, a4: 13, a5: 0x440, a7: 22, s0: 0x480, s2: 10, s3: 0x4c0, memory: {0x400: 891bef8f6d45998b, 0x440: e1cdfd414fef9f1d, 0x480: 373f530be51d7da7, 0x4c0: 69bda5972d4b45c1}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      div a0, a1, ->t
      lbu [a2, t#1], ->a3
      c.movi 0, ->t
      div a4, a1, ->t
      c.movi 0, ->t
      lbu [a5, t#2], ->a6
      c.movi 0, ->t
      div a7, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s0, t#3], ->s1
      c.movi 0, ->t
      div s2, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s3, t#4], ->s4
      C.BSTOP
    expect: {a3: 69, a6: 79, s1: 0xa7, s4: 0x97, t: [0, 0, 0, 3]}
  - name: a quotient through U as a load's index, at 1 to 4
    given: {a0: 10, a1: 3, a2: 0x400, a4: 0x440, a6: 7, a7: 0x480, s1: 13, s2: 0x4c0, memory: {0x400: 3f4ff135f79dadaf, 0x440: 9fcb2999dd33c1a9, 0x480: 83d589cfc97549a1, 0x4c0: 5dbb159939fb8593}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      lbu [a2, u#1], ->a3
      c.movi 0, ->u
      div a0, a1, ->u
      c.movi 0, ->u
      lbu [a4, u#2], ->a5
      c.movi 0, ->u
      div a6, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [a7, u#3], ->s0
      c.movi 0, ->u
      div s1, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [s2, u#4], ->s3
      C.BSTOP
    expect: {a3: 53, a5: 0x99, s0: 0x89, s3: 57, u: [0, 0, 0, 4]}
  - name: a quotient through T as a store's data, at 1 to 4
    given: {a0: 0x26a821f659, a1: 3, a2: 0x400, a3: 0x16623bdd1e, a4: 0x440, a5: 0x2ed41d91e2, a6: 0x480, a7: 0x79860a9bd, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      sdi t#1, [a2, 0]
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      sdi t#2, [a4, 0]
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi t#3, [a6, 0]
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x288203894], memory: {0x400: c8fcb5e20c, 0x440: 5ff4137607, 0x480: 4bdb099c0f, 0x4c0: 9438208802}}
  - name: a quotient through U as a store's data, at 1 to 4
    given: {a0: 0x2d5af26926, a1: 3, a2: 0x400, a3: 0x12617d850c, a4: 0x440, a5: 0x1ae97603cb, a6: 0x480, a7: 0x2d9b4cbea8, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      sdi u#1, [a2, 0]
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      sdi u#2, [a4, 0]
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi u#3, [a6, 0]
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xf33c43f8d], memory: {0x400: b7cd501e0f, 0x440: 592c7f2006, 0x480: eeab7cf808, 0x4c0: 8d3fc4330f}}
  - name: a quotient through T as a pair's second data, at 1 to 4
    given: {a0: 0x9aef736b1, a1: 3, a2: 0x400, a3: 0x250610f719, a4: 0x440, a5: 0x2b01a9bf0b, a6: 0x480, a7: 0xb9c0e5c55, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      hl.sdip a1, t#1, [a2, 0]
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      hl.sdip a1, t#2, [a4, 0]
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      hl.sdip a1, t#3, [a6, 0]
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      hl.sdip a1, t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x3deaf741c], memory: {0x400: 0300000000000000 9067523a03, 0x440: 0300000000000000 08fd5a570c, 0x480: 0300000000000000 ae3fe3550e, 0x4c0: 0300000000000000 1c74afde03}}
  - name: a quotient through U as a pair's second data, at 1 to 4
    given: {a0: 0x284be4fdd7, a1: 3, a2: 0x400, a3: 0xa22fea8ba, a4: 0x440, a5: 0x292fbba00a, a6: 0x480, a7: 0x28213a998c, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      hl.sdip a1, u#1, [a2, 0]
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      hl.sdip a1, u#2, [a4, 0]
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      hl.sdip a1, u#3, [a6, 0]
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      hl.sdip a1, u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xd6068ddd9], memory: {0x400: 0300000000000000 f2a9a16e0d, 0x440: 0300000000000000 938dff6003, 0x480: 0300000000000000 03e093ba0d, 0x4c0: 0300000000000000 d9dd68600d}}
  - name: a quotient through T as a store's base, at 1 to 4
    given: {a0: 0xc01, a1: 3, a2: 0xcc1, a3: 0xd81, a4: 0xe41, memory: {0x400: 7507, 0x440: b534, 0x480: a5e4, 0x4c0: f9a8}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      sdi a1, [t#1, 1]
      c.movi -2, ->t
      div a2, a1, ->t
      c.movi -10, ->t
      sdi a1, [t#2, 1]
      c.movi -3, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi a1, [t#3, 1]
      c.movi -4, ->t
      div a4, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi a1, [t#4, 1]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a quotient through U as a store's base, at 1 to 4
    given: {a0: 0xc01, a1: 3, a2: 0xcc1, a3: 0xd81, a4: 0xe41, memory: {0x400: 2d02, 0x440: 23f8, 0x480: c70c, 0x4c0: 1b55}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      sdi a1, [u#1, 1]
      c.movi -2, ->u
      div a2, a1, ->u
      c.movi -10, ->u
      sdi a1, [u#2, 1]
      c.movi -3, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi a1, [u#3, 1]
      c.movi -4, ->u
      div a4, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi a1, [u#4, 1]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a quotient through T as a store's index, at 1 to 4
    given: {a0: 13, a1: 3, a2: 0x400, a3: 0x440, a4: 16, a5: 0x480, a6: 19, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      div a0, a1, ->t
      sb a1, [a2, t#1]
      c.movi 0, ->t
      div a0, a1, ->t
      c.movi 0, ->t
      sb a1, [a3, t#2]
      c.movi 0, ->t
      div a4, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a5, t#3]
      c.movi 0, ->t
      div a6, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a7, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 6], memory: {0x404: 03, 0x444: 03, 0x485: 03, 0x4c6: 03}}
  - name: a quotient through U as a store's index, at 1 to 4
    given: {a0: 19, a1: 3, a2: 0x400, a3: 16, a4: 0x440, a5: 10, a6: 0x480, a7: 13, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      sb a1, [a2, u#1]
      c.movi 0, ->u
      div a3, a1, ->u
      c.movi 0, ->u
      sb a1, [a4, u#2]
      c.movi 0, ->u
      div a5, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [a6, u#3]
      c.movi 0, ->u
      div a7, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [s0, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 4], memory: {0x406: 03, 0x445: 03, 0x483: 03, 0x4c4: 03}}
  - name: a quotient through T as an atomic's address, at 1 to 4
    given: {a0: 0xc01, a1: 3, a3: 0xcc1, a5: 0xd81, a7: 0xe41, memory: {0x400: cf1c, 0x440: 3f45, 0x480: 27cc, 0x4c0: fb72}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      ld.add [t#1], a1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      ld.add [t#2], a1, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ld.add [t#3], a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ld.add [t#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x1ccf, a4: 0x453f, a6: 0xcc27, s0: 0x72fb, t: [-12, -11, -10, 0x4c0], memory: {0x400: d2, 0x440: 42, 0x480: 2a, 0x4c0: fe}}
  - name: a quotient through U as an atomic's address, at 1 to 4
    given: {a0: 0xc01, a1: 3, a3: 0xcc1, a5: 0xd81, a7: 0xe41, memory: {0x400: 0f18, 0x440: 9926, 0x480: 5f5f, 0x4c0: cf6c}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      ld.add [u#1], a1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      ld.add [u#2], a1, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ld.add [u#3], a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ld.add [u#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x180f, a4: 0x2699, a6: 0x5f5f, s0: 0x6ccf, u: [-12, -11, -10, 0x4c0], memory: {0x400: 12, 0x440: 9c, 0x480: 62, 0x4c0: d2}}
  - name: a quotient through T as an atomic's operand, at 1 to 4
    given: {a0: 0x1810193b15, a1: 3, a2: 0x400, a3: 0x2d466a342b, a4: 0x440, a5: 0x13b035d088, a6: 0x480, a7: 0x2e071344e0, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      sd.add [a2], t#1
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      sd.add [a4], t#2
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sd.add [a6], t#3
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sd.add [s0], t#4
      C.BSTOP
    expect: {t: [-12, -11, -10, 0xf57b116f5], memory: {0x400: 5cbe5d0508, 0x440: 0ebc78170f, 0x480: 2df0119006, 0x4c0: f516b1570f}}
  - name: a quotient through U as an atomic's operand, at 1 to 4
    given: {a0: 0x13e22055d7, a1: 3, a2: 0x400, a3: 0x113ca0e6a1, a4: 0x440, a5: 0x277cf18084, a6: 0x480, a7: 0x2bd231bef7, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      sd.add [a2], u#1
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      sd.add [a4], u#2
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sd.add [a6], u#3
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sd.add [s0], u#4
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xe9b65ea52], memory: {0x400: f271b5a006, 0x440: e04ce0be05, 0x480: 81d5a5290d, 0x4c0: 52ea659b0e}}
  - name: a quotient through T as a CAS's new value, at 1 to 4
    given: {a0: 0x14c30bc9cf, a1: 3, a2: 0x400, a3: 0x25faf7d8a6, a4: 0x440, a5: 0xc4c34ec48, a6: 0x480, a7: 0x19dfa330f7, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      casd [a2], zero, t#1, ->zero
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      casd [a4], zero, t#2, ->zero
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      casd [a6], zero, t#3, ->zero
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      casd [s0], zero, t#4, ->zero
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x89fe11052], memory: {0x400: 9a98aeeb06, 0x440: 3748fda80c, 0x480: 6df9661904, 0x4c0: 5210e19f08}}
  - name: a quotient through U as a CAS's new value, at 1 to 4
    given: {a0: 0xe352c8719, a1: 3, a2: 0x400, a3: 0x15b003e804, a4: 0x440, a5: 0x2cd5770f0c, a6: 0x480, a7: 0x2e6fbdc23d, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      casd [a2], zero, u#1, ->zero
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      casd [a4], zero, u#2, ->zero
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      casd [a6], zero, u#3, ->zero
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      casd [s0], zero, u#4, ->zero
      C.BSTOP
    expect: {u: [-12, -11, -10, 0xf7a949614], memory: {0x400: 082d64bc04, 0x440: 01f8ab3a07, 0x480: 595ad2f10e, 0x4c0: 1496947a0f}}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  given: {a1: 3}
  cases:
  - name: a quotient through T as a floating left, at 1 to 4
    given: {a0: 0x26529549d3, a3: 0x32ad0a857, a5: 0x2bcf6a8d5c, a7: 0x3bb263424}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      div a0, a1, ->t
      fadd.fd t#1, a1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      fadd.fd t#2, a1, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fadd.fd t#3, a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fadd.fd t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xcc631c349, a4: 0x10e458d75, a6: 0xe9a78d9cc, s0: 0x13e621164, t: [-12, -11, -10, 0x13e621161]}
  - name: a quotient through U as a floating left, at 1 to 4
    given: {a0: 0x201c8888cb, a3: 0x1760081047, a5: 0x21d573a494, a7: 0x29486ed24e}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      div a0, a1, ->u
      fadd.fd u#1, a1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      fadd.fd u#2, a1, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fadd.fd u#3, a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fadd.fd u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xab42d82f1, a4: 0x7caad5ac5, a6: 0xb47268c34, s0: 0xdc2cf9b72, u: [-12, -11, -10, 0xdc2cf9b6f]}
  - name: a quotient through T as a floating right, at 1 to 4
    given: {a0: 0x68dbb679e, a3: 0x16175101d8, a5: 0x12ee82e348, a7: 0x21058a3ee1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      div a0, a1, ->t
      fsub.fd a1, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      fsub.fd a1, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fsub.fd a1, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fsub.fd a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x800000022f3e77dc, a4: 0x800000075d1b009a, a6: 0x800000064f80f66a, s0: 0x8000000b01d8bf9d, t: [-12, -11, -10, 0xb01d8bfa0]}
  - name: a quotient through U as a floating right, at 1 to 4
    given: {a0: 0x2ae3d99cf1, a3: 0x3f7389334, a5: 0x17c05eba9d, a7: 0x19644e4d7e}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      div a0, a1, ->u
      fsub.fd a1, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      fsub.fd a1, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fsub.fd a1, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fsub.fd a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x8000000e4bf3344d, a4: 0x800000015268310e, a6: 0x80000007eaca3e31, s0: 0x8000000876c4c47c, u: [-12, -11, -10, 0x876c4c47f]}
  - name: a quotient through T as a floating addend, at 1 to 4
    given: {a0: 0x26f397aa4a, a3: 0x280b2a74ad, a5: 0x19c6eda698, a7: 0x2f4889297c}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      div a0, a1, ->t
      fmadd.fd zero, zero, t#1, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      fmadd.fd zero, zero, t#2, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fmadd.fd zero, zero, t#3, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fmadd.fd zero, zero, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xcfbdd38c3, a4: 0xd590e26e4, a6: 0x897a48cdd, s0: 0xfc2d86329, t: [-12, -11, -10, 0xfc2d86329]}
  - name: a quotient through U as a floating addend, at 1 to 4
    given: {a0: 0x2dc0cede05, a3: 0x61478106d, a5: 0x69b7d4cfb, a7: 0x135644ff05}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      div a0, a1, ->u
      fmadd.fd zero, zero, u#1, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      fmadd.fd zero, zero, u#2, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fmadd.fd zero, zero, u#3, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fmadd.fd zero, zero, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xf4044f4ac, a4: 0x206d2b024, a6: 0x233d46efe, s0: 0x67216ffac, u: [-12, -11, -10, 0x67216ffac]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a quotient through T as a condition's left, at 1 to 4
    given: {a0: 0x198abc4e85, a1: 3, a2: 0x883941a2c, a3: 0x1a3e91dcdf, a4: 0x8bf85f44a, a5: 0x2842b1ad4f, a6: 0xd6b908f1a, a7: 0x2c1aa7b0a4, s0: 0xeb38d3ae1}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      div a0, a1, ->t
      setc.eq t#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      setc.ne t#2, a4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne t#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne t#4, s0
      C.BSTOP
    expect: {tpc: 0x236, t: [-12, -11, -10, 0xeb38d3ae1]}
  - name: a quotient through U as a condition's left, at 1 to 4
    given: {a0: 0x175d4c6d99, a1: 3, a2: 0x7c9c42488, a3: 0x1ae4db8b0a, a4: 0x8f6f3d903, a5: 0x1fe5912be1, a6: 0xaa1db0ea0, a7: 0x253ac315b9, s0: 0xc68ebb1e8}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      div a0, a1, ->u
      setc.eq u#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      setc.ne u#2, a4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.eq u#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq u#4, s0
      C.BSTOP
    expect: {tpc: 0x410, u: [-12, -11, -10, 0xc68ebb1e8]}
  - name: a quotient through T as a condition's right, at 1 to 4
    given: {a0: 0x1c7bcf4e9f, a1: 3, a2: 0x97e9a6f8a, a3: 0x94408d84e, a4: 0x316ad9d6f, a5: 0x8a3026b96, a6: 0x2e100ce87, a7: 0x5b835dffd, s0: 0x1e811f554}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      div a0, a1, ->t
      setc.eq a2, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      setc.eq a4, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.eq a6, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq s0, t#4
      C.BSTOP
    expect: {tpc: 0x500, t: [-12, -11, -10, 0x1e811f554]}
  - name: a quotient through U as a condition's right, at 1 to 4
    given: {a0: 0xcca6c8427, a1: 3, a2: 0x443798162, a3: 0x2757f5b2ee, a4: 0xd1d51e64f, a5: 0x2e1f2aef0f, a6: 0xf5fb8fa5a, a7: 0xd52b63e19, s0: 0x470e76a08}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      div a0, a1, ->u
      setc.ne a2, u#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      setc.ne a4, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.eq a6, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq s0, u#4
      C.BSTOP
    expect: {tpc: 0x31e, u: [-12, -11, -10, 0x470e76a08]}
  - name: a quotient through T as a bundle's target, at 1 to 4
    given: {a0: 0x62b, a1: 3, a3: 0x96d, a5: 0xc97, a7: 0xfbb}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->t
      div a0, a1, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      c.setc.tgt t#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x546, a2: 0x210, a4: 0x326, a6: 0x434, s0: 0x540, t: [-12, -11, -10, 0x53e]}
  - name: a quotient through U as a bundle's target, at 1 to 4
    given: {a0: 0x61f, a1: 3, a3: 0x955, a5: 0xc91, a7: 0xfaf}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->u
      div a0, a1, ->u
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      c.setc.tgt u#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x542, a2: 0x20c, a4: 0x31e, a6: 0x432, s0: 0x53c, u: [-12, -11, -10, 0x53a]}
  - name: a quotient through T as a jump's target, at 1 to 4
    given: {a0: 0x631, a1: 3, a3: 0x94f, a5: 0xc7f, a7: 0xfb5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      jr t#1, 0
      addtpc 0, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      jr t#2, 0
      addtpc 0, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      jr t#3, 0
      addtpc 0, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      jr t#4, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x542, a2: 0x210, a4: 0x31a, a6: 0x42a, s0: 0x53c, t: [-12, -11, -10, 0x53c]}
  - name: a quotient through U as a jump's target, at 1 to 4
    given: {a0: 0x613, a1: 3, a3: 0x937, a5: 0xc67, a7: 0xf9d}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      jr u#1, 0
      addtpc 0, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      jr u#2, 0
      addtpc 0, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      jr u#3, 0
      addtpc 0, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      jr u#4, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x53a, a2: 0x206, a4: 0x312, a6: 0x422, s0: 0x534, u: [-12, -11, -10, 0x534]}
  - name: a quotient through T as a system register's value, at 1 to 4
    given: {a0: 0x2571cc36c7, a1: 3, a3: 0x1aeee8a065, a5: 0x2e8a4b00f3, a7: 0xe506db579}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      div a0, a1, ->t
      ssrset t#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTOP
    expect: {a2: 0xc7b441242, a4: 0x8fa4d8acc, a6: 0xf836e55a6, s0: 0x4c579e728, t: [-12, -11, -10, 0x4c579e728]}
  - name: a quotient through U as a system register's value, at 1 to 4
    given: {a0: 0x1ff16e8661, a1: 3, a3: 0x1c9080198a, a5: 0x18e99f8561, a7: 0x12ee6ca86c}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      div a0, a1, ->u
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ssrset u#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTOP
    expect: {a2: 0xaa5cf8220, a4: 0x985800883, a6: 0x84ddfd720, s0: 0x64f798d79, u: [-12, -11, -10, 0x64f798d79]}
  - name: a remainder through T as a sum's left, at 1 to 4
    given: {a0: 0x2800cbe54a5ea, a1: 0x800000000000, a2: 3, a4: 0x28006bf66f5ef, a6: 0x2800cdb75a12b, s0: 0x28003ed83be0e}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.div a0, a1, ->ra, t
      add t#1, a2, ->a3
      c.movi -2, ->t
      hl.div a4, a1, ->ra, t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      hl.div a6, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.div s0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xcbe54a5ed, a5: 0x6bf66f5f2, a7: 0xcdb75a12e, ra: 5, s1: 0x3ed83be11, x3: 6, t: [0x3ed83be0e, -4, 0xcdb75a12b, -3]}
  - name: a remainder through T as a sum's left, at 5 to 8
    given: {a0: 0x2800730103213, a1: 0x800000000000, a2: 3, a4: 0x2800b578829db, a6: 0x2800151c47b28, s0: 0x28007932b39b3}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.div a0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.div a4, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.div a6, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.div s0, a1, ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x730103216, a5: 0xb578829de, a7: 0x151c47b2b, ra: 5, s1: 0x7932b39b6, x3: 22, t: [0x7932b39b3, -8, 0x151c47b28, -7]}
  - name: a remainder through U as a sum's left, at 1 to 4
    given: {a0: 0x28004f51d2604, a1: 0x800000000000, a2: 3, a4: 0x2800b7b88092f, a6: 0x28008117acb94, s0: 0x280048f900b48}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.div a0, a1, ->ra, u
      add u#1, a2, ->a3
      c.movi -2, ->u
      hl.div a4, a1, ->ra, u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      hl.div a6, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.div s0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x4f51d2607, a5: 0xb7b880932, a7: 0x8117acb97, ra: 5, s1: 0x48f900b4b, x3: 6, u: [0x48f900b48, -4, 0x8117acb94, -3]}
  - name: a remainder through U as a sum's left, at 5 to 8
    given: {a0: 0x280047dae9214, a1: 0x800000000000, a2: 3, a4: 0x2800cbfa273d1, a6: 0x2800ceedde603, s0: 0x280059522c4b4}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.div a0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.div a4, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.div a6, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.div s0, a1, ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x47dae9217, a5: 0xcbfa273d4, a7: 0xceedde606, ra: 5, s1: 0x59522c4b7, x3: 22, u: [0x59522c4b4, -8, 0xceedde603, -7]}
  - name: a load through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 50afdb150a, 0x440: 5a96a3730b, 0x481: b381e509, 0x4c0: a222197d0a}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa15dbaf53, a4: 0xb73a3965d, a6: 0x9e581b303, s0: 0xa7d1922a5, x3: 6, t: [0xa7d1922a2, -4, 0x9e581b300, -3]}
  - name: a load through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ca8a83d003, 0x440: 07f6daac09, 0x480: 29d3379506, 0x4c0: 226f420906}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x3d0838acd, a4: 0x9acdaf60a, a6: 0x69537d32c, s0: 0x609426f25, x3: 22, t: [0x609426f22, -8, 0x69537d329, -7]}
  - name: a load through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 460893550b, 0x440: 5f930d9507, 0x480: 1d6b16f207, 0x4c0: cf7417c803}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb55930849, a4: 0x7950d9362, a6: 0x7f2166b20, s0: 0x3c81774d2, x3: 6, u: [0x3c81774cf, -4, 0x7f2166b1d, -3]}
  - name: a load through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e106dfe401, 0x440: c35d18df0b, 0x480: 80c68e590c, 0x4c0: e988573f03}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x1e4df06e4, a4: 0xbdf185dc6, a6: 0xc598ec683, s0: 0x33f5788ec, x3: 22, u: [0x33f5788e9, -8, 0xc598ec680, -7]}
  - name: a load through T as a sum's right, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d378c77c02, 0x440: 1bca021c0f, 0x480: efa255e60e, 0x4c0: 4ea620e90d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      sub a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      sub a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sub a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sub a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffd83388730, a4: 0xfffffff0e3fd35e8, a6: 0xfffffff119aa5d14, s0: 0xfffffff216df59b5, t: [-12, -11, -10, 0xde920a64e]}
  - name: a load through T as a sum's right, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b06307fa0c, 0x440: f02ad2950e, 0x480: 533a8b4c0b, 0x4c0: 1e8d4dc302}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      sub a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff305f89c53, a4: 0xfffffff16a2dd513, a6: 0xfffffff4b374c5b0, s0: 0xfffffffd3cb272e5, x3: 16, t: [0x2c34d8d1e, -8, -10, 0xb4c8b3a53]}
  - name: a load through U as a sum's right, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3da8dde304, 0x440: 41fea9fa06, 0x480: 4ca6db8708, 0x4c0: 96c4af3902}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      sub a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      sub a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sub a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sub a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffb1c2257c6, a4: 0xfffffff9055601c2, a6: 0xfffffff7782459b7, s0: 0xfffffffdc6503b6d, u: [-12, -11, -10, 0x239afc496]}
  - name: a load through U as a sum's right, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: dd210bfe08, 0x440: 2d46c8190a, 0x480: 7df389140c, 0x4c0: f744b15105}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      sub a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff701f4de26, a4: 0xfffffff5e637b9d6, a6: 0xfffffff3eb760c86, s0: 0xfffffffaae4ebb0c, x3: 16, u: [0x551b144f7, -8, -10, 0xc1489f37d]}
  - name: a load through T as a shifted value, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 4e89530309, 0x440: f80a33fa0d, 0x480: 8070fba309, 0x4c0: a1e8588f0c}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      sll t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      sll t#2, a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sll t#3, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sll t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x481a9c4a70, a4: 0x6fd19857c0, a6: 0x4d1fdb8400, s0: 0x647ac74508, t: [-12, -11, -10, 0xc8f58e8a1]}
  - name: a load through T as a shifted value, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3ded5aee0a, 0x440: 3c318ce70d, 0x480: 0a8a832308, 0x4c0: 76aabacf08}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      sll t#4, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#3, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#2, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x5772d769e8, a4: 0x6f3c6189e0, a6: 0x411c1c5050, s0: 0x467dd553b0, x3: 16, t: [0x8cfbaaa76, -8, -10, 0x823838a0a]}
  - name: a load through U as a shifted value, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: f119126901, 0x440: acfd4bbb0a, 0x480: 94f9243b09, 0x4c0: bdbc696a06}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      sll u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      sll u#2, a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sll u#3, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sll u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb4890cf88, a4: 0x55da5fed60, a6: 0x49d927cca0, s0: 0x33534de5e8, u: [-12, -11, -10, 0x66a69bcbd]}
  - name: a load through U as a shifted value, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: a74c50140c, 0x440: 132015d807, 0x480: a5fc324002, 0x4c0: 5614a5f901}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      sll u#4, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#3, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x60a2826538, a4: 0x3ec0a90098, a6: 0x120197e528, s0: 0xfcd28a2b0, x3: 16, u: [0x1f9a51456, -8, -10, 0x24032fca5]}
  - name: a load through T as a shift amount, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 05, 0x440: 07, 0x480: 02, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      sll a1, t#1, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      sll a1, t#2, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 96, a4: 0x180, a6: 12, s0: 0x180, t: [0, 0, 0, 7]}
  - name: a load through T as a shift amount, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 02, 0x440: 06, 0x480: 03, 0x4c0: 02}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      sll a1, t#4, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#3, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#2, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 12, a4: 0xc0, a6: 24, s0: 12, x3: 16, t: [2, 0, 0, 3]}
  - name: a load through U as a shift amount, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 04, 0x480: 04, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      sll a1, u#1, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      sll a1, u#2, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 48, a4: 48, a6: 48, s0: 0x180, u: [0, 0, 0, 7]}
  - name: a load through U as a shift amount, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 06, 0x440: 06, 0x480: 06, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      sll a1, u#4, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#3, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#2, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xc0, a4: 0xc0, a6: 0xc0, s0: 0x180, x3: 16, u: [7, 0, 0, 6]}
  - name: a load through T as a bit field's source, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: c7ba75ad08, 0x440: 39648fa60f, 0x480: f453db430b, 0x4c0: 3ac34be505}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      bxu t#1, 0, 48, ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      bxu t#2, 0, 48, ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 48, ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0x8ad75bac7, a3: 0xfa68f6439, a5: 0xb43db53f4, a7: 0x5e54bc33a, t: [-12, -11, -10, 0x5e54bc33a]}
  - name: a load through T as a bit field's source, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: f98f67ba01, 0x440: 9e1b614b02, 0x480: 2d25999606, 0x4c0: 965cf1fe03}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      bxu t#4, 0, 48, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#3, 0, 48, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#2, 0, 48, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#1, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0x1ba678ff9, a3: 0x24b611b9e, a5: 0x69699252d, a7: 0x3fef15c96, x3: 16, t: [0x3fef15c96, -8, -10, 0x69699252d]}
  - name: a load through U as a bit field's source, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: b060d5c008, 0x440: 25eb5e3002, 0x480: 2865335302, 0x4c0: b1af2f8d05}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      bxu u#1, 0, 48, ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      bxu u#2, 0, 48, ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 48, ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0x8c0d560b0, a3: 0x2305eeb25, a5: 0x253336528, a7: 0x58d2fafb1, u: [-12, -11, -10, 0x58d2fafb1]}
  - name: a load through U as a bit field's source, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: ee13095608, 0x440: a8c2402803, 0x480: 6dbcd97603, 0x4c0: db52503b04}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      bxu u#4, 0, 48, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#3, 0, 48, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#2, 0, 48, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#1, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0x8560913ee, a3: 0x32840c2a8, a5: 0x376d9bc6d, a7: 0x43b5052db, x3: 16, u: [0x43b5052db, -8, -10, 0x376d9bc6d]}
  - name: a load through T as a predicate, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 07, 0x440: 03, 0x480: 03, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      csel t#1, a1, zero, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      csel t#2, a1, zero, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, t: [0, 0, 0, 7]}
  - name: a load through T as a predicate, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 02, 0x440: 05, 0x480: 02, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      csel t#4, a1, zero, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#3, a1, zero, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#2, a1, zero, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#1, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 16, t: [5, 0, 0, 2]}
  - name: a load through U as a predicate, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 03, 0x440: 04, 0x480: 05, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      csel u#1, a1, zero, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      csel u#2, a1, zero, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#3, a1, zero, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, u: [0, 0, 0, 3]}
  - name: a load through U as a predicate, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 05, 0x440: 03, 0x480: 02, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      csel u#4, a1, zero, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#3, a1, zero, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#2, a1, zero, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#1, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 16, u: [7, 0, 0, 2]}
  - name: a load through T as a true choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bc09c30b0f, 0x440: 0597bab70e, 0x480: e200506e0e, 0x4c0: 8ffcef4104}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      csel a1, t#1, zero, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      csel a1, t#2, zero, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel a1, t#3, zero, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel a1, t#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0xf0bc309bc, a4: 0xeb7ba9705, a6: 0xe6e5000e2, s0: 0x441effc8f, t: [-12, -11, -10, 0x441effc8f]}
  - name: a load through T as a true choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2ab6f0e90d, 0x440: 697885f408, 0x480: 71103a8508, 0x4c0: b164e92905}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      csel a1, t#4, zero, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#3, zero, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#2, zero, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#1, zero, ->s0
      C.BSTOP
    expect: {a2: 0xde9f0b62a, a4: 0x8f4857869, a6: 0x8853a1071, s0: 0x529e964b1, x3: 16, t: [0x529e964b1, -8, -10, 0x8853a1071]}
  - name: a load through U as a true choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 67d525e10b, 0x440: dc3a50e50f, 0x480: 87fc8c170a, 0x4c0: f4e93e8804}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      csel a1, u#1, zero, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      csel a1, u#2, zero, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel a1, u#3, zero, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel a1, u#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0xbe125d567, a4: 0xfe5503adc, a6: 0xa178cfc87, s0: 0x4883ee9f4, u: [-12, -11, -10, 0x4883ee9f4]}
  - name: a load through U as a true choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ef80ed300c, 0x440: cc53a6840f, 0x480: 555fc4b905, 0x4c0: c117aa5b0e}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      csel a1, u#4, zero, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#3, zero, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#2, zero, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#1, zero, ->s0
      C.BSTOP
    expect: {a2: 0xc30ed80ef, a4: 0xf84a653cc, a6: 0x5b9c45f55, s0: 0xe5baa17c1, x3: 16, u: [0xe5baa17c1, -8, -10, 0x5b9c45f55]}
  - name: a load through T as a false choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0f0805ca0c, 0x440: b7c8627b0e, 0x480: 179006a00a, 0x4c0: c64151f80c}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      csel zero, a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      csel zero, a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel zero, a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel zero, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xcca05080f, a4: 0xe7b62c8b7, a6: 0xaa0069017, s0: 0xcf85141c6, t: [-12, -11, -10, 0xcf85141c6]}
  - name: a load through T as a false choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 67b3b0d908, 0x440: 8ff1c7b004, 0x480: 93b7ff0507, 0x4c0: 0bc94cc906}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      csel zero, a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0x8d9b0b367, a4: 0x4b0c7f18f, a6: 0x705ffb793, s0: 0x6c94cc90b, x3: 16, t: [0x6c94cc90b, -8, -10, 0x705ffb793]}
  - name: a load through U as a false choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9928833d0e, 0x440: 36c45e7d0a, 0x480: 9099b29a04, 0x4c0: d844fc0708}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      csel zero, a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      csel zero, a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel zero, a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel zero, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xe3d832899, a4: 0xa7d5ec436, a6: 0x49ab29990, s0: 0x807fc44d8, u: [-12, -11, -10, 0x807fc44d8]}
  - name: a load through U as a false choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 468ae1170e, 0x440: 9c037c2803, 0x480: fbe9ecce0a, 0x4c0: 4017d1580b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      csel zero, a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xe17e18a46, a4: 0x3287c039c, a6: 0xaceece9fb, s0: 0xb58d11740, x3: 16, u: [0xb58d11740, -8, -10, 0xaceece9fb]}
  - name: a load through T as a comparison's left, at 1 to 4
    given: {a0: 0x400, a1: 0x85b2c65a1, a3: 0x440, a4: 0x818acc1ec, a6: 0x480, a7: 0xc5026b1d8, s1: 0x4c0, s2: 0x4440aeee5, memory: {0x400: a1652c5b08, 0x440: ecc1ac1808, 0x480: d8b126500c, 0x4c0: e5ee0a4404}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      cmp.eq t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      cmp.eq t#2, a4, ->a5
      c.movi -3, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq t#3, a7, ->s0
      c.movi -4, ->t
      ldi [s1, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq t#4, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0x4440aeee5]}
  - name: a load through T as a comparison's left, at 5 to 8
    given: {a0: 0x400, a1: 0x46f5ad946, a3: 0x440, a4: 0x1b6e1708b, a6: 0x480, a7: 0xb86dfdf70, s1: 0x4c0, s2: 0x791cc7004, memory: {0x400: 46d95a6f04, 0x440: 8b70e1b601, 0x480: 70dfdf860b, 0x4c0: 0470cc9107}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      cmp.eq t#4, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq t#3, a4, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq t#2, a7, ->s0
      c.movi -8, ->t
      ldi [s1, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq t#1, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, t: [0x791cc7004, -8, -10, 0xb86dfdf70]}
  - name: a load through U as a comparison's left, at 1 to 4
    given: {a0: 0x400, a1: 0x94cc7519a, a3: 0x440, a4: 0x87fd6a6e2, a6: 0x480, a7: 0x25baf3467, s1: 0x4c0, s2: 0xb68d2c322, memory: {0x400: 9a51c74c09, 0x440: e2a6d67f08, 0x480: 6734af5b02, 0x4c0: 22c3d2680b}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      cmp.eq u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      cmp.eq u#2, a4, ->a5
      c.movi -3, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq u#3, a7, ->s0
      c.movi -4, ->u
      ldi [s1, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq u#4, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xb68d2c322]}
  - name: a load through U as a comparison's left, at 5 to 8
    given: {a0: 0x400, a1: 0xe29423b43, a3: 0x440, a4: 0x403df779b, a6: 0x480, a7: 0xfa98289a1, s1: 0x4c0, s2: 0x323449a56, memory: {0x400: 433b42290e, 0x440: 9b77df0304, 0x480: a18982a90f, 0x4c0: 569a442303}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      cmp.eq u#4, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#3, a4, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#2, a7, ->s0
      c.movi -8, ->u
      ldi [s1, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#1, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, u: [0x323449a56, -8, -10, 0xfa98289a1]}
  - name: a load through T as a comparison's right, at 1 to 4
    given: {a0: 0x400, a1: 0x25332dd01, a3: 0x440, a4: 0x4cd0dc3eb, a6: 0x480, a7: 0x355586ea8, s1: 0x4c0, s2: 0x879fc3957, memory: {0x400: 01dd325302, 0x440: ebc30dcd04, 0x480: a86e585503, 0x4c0: 5739fc7908}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      cmp.eq a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      cmp.eq a4, t#2, ->a5
      c.movi -3, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      cmp.eq a7, t#3, ->s0
      c.movi -4, ->t
      ldi [s1, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      cmp.eq s2, t#4, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0x879fc3957]}
  - name: a load through T as a comparison's right, at 5 to 8
    given: {a0: 0x400, a1: 0x26844b12f, a3: 0x440, a4: 0xfc0a860e9, a6: 0x480, a7: 0x5f07ca996, s1: 0x4c0, s2: 0xe58093015, memory: {0x400: 2fb1446802, 0x440: e960a8c00f, 0x480: 96a97cf005, 0x4c0: 153009580e}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      cmp.eq a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a4, t#3, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, t#2, ->s0
      c.movi -8, ->t
      ldi [s1, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, t#1, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, t: [0xe58093015, -8, -10, 0x5f07ca996]}
  - name: a load through U as a comparison's right, at 1 to 4
    given: {a0: 0x400, a1: 0xa586218af, a3: 0x440, a4: 0x38579dae6, a6: 0x480, a7: 0xc3c9d765e, s1: 0x4c0, s2: 0x18d717715, memory: {0x400: af1862580a, 0x440: e6da798503, 0x480: 5e769d3c0c, 0x4c0: 1577718d01}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      cmp.eq a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      cmp.eq a4, u#2, ->a5
      c.movi -3, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      cmp.eq a7, u#3, ->s0
      c.movi -4, ->u
      ldi [s1, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      cmp.eq s2, u#4, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0x18d717715]}
  - name: a load through U as a comparison's right, at 5 to 8
    given: {a0: 0x400, a1: 0x243d1f9e4, a3: 0x440, a4: 0xa2eed82cb, a6: 0x480, a7: 0xe5207ac53, s1: 0x4c0, s2: 0x340a9a8d0, memory: {0x400: e4f9d14302, 0x440: cb82ed2e0a, 0x480: 53ac07520e, 0x4c0: d0a8a94003}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      cmp.eq a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a4, u#3, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, u#2, ->s0
      c.movi -8, ->u
      ldi [s1, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, u#1, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, u: [0x340a9a8d0, -8, -10, 0xe5207ac53]}
  - name: a load through T as a multiplicand, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 244e0dfe03, 0x440: 6ccb397509, 0x480: c5ea603f03, 0x4c0: 9550468d08}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      mul t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      mul t#2, a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul t#3, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbfa27ea6c, a4: 0x1c5fad6244, a6: 0x9be22c04f, s0: 0x19a7d2f1bf, t: [-12, -11, -10, 0x88d465095]}
  - name: a load through T as a multiplicand, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 555d089007, 0x440: c98127230f, 0x480: 80b7e83a09, 0x4c0: 2fd252af05}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      mul t#4, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#3, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#2, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x16b01917ff, a4: 0x2d6976855b, a6: 0x1bb0ba2680, s0: 0x110df8768d, x3: 16, t: [0x5af52d22f, -8, -10, 0x93ae8b780]}
  - name: a load through U as a multiplicand, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1b1d2e560d, 0x440: d091283001, 0x480: 749aa9df0d, 0x4c0: 056a63910e}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      mul u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      mul u#2, a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul u#3, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x28028a5751, a4: 0x39079b570, a6: 0x299efccf5c, s0: 0x2bb42a3e0f, u: [-12, -11, -10, 0xe91636a05]}
  - name: a load through U as a multiplicand, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 527e5edb0d, 0x440: 03022b0f0b, 0x480: d212d1c406, 0x4c0: 6e157ece05}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      mul u#4, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#3, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x29921b7af6, a4: 0x212d810609, a6: 0x144e733876, s0: 0x116b7a404a, x3: 16, u: [0x5ce7e156e, -8, -10, 0x6c4d112d2]}
  - name: a load through T as a multiplier, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e46ddcc30f, 0x440: 71f73d4e0b, 0x480: 69c6df8a01, 0x4c0: 6fd8e01e09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      mul a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      mul a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      mul a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      mul a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x2f4b9549ac, a4: 0x21eab9e653, a6: 0x4a09f533b, s0: 0x1b5ca2894d, t: [-12, -11, -10, 0x91ee0d86f]}
  - name: a load through T as a multiplier, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 221aee8e0c, 0x440: 503a1f2b0a, 0x480: 3252dbbb0f, 0x4c0: f6b06c930c}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      mul a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0x25acca4e66, a4: 0x1e815daef0, a6: 0x2f3391f696, s0: 0x25ba4612e2, x3: 16, t: [0xc936cb0f6, -8, -10, 0xfbbdb5232]}
  - name: a load through U as a multiplier, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d00d606d0c, 0x440: 83ae77480d, 0x480: 050a6a820f, 0x4c0: 45e3ddc502}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      mul a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      mul a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      mul a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      mul a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x2548202970, a4: 0x27d9670b89, a6: 0x2e873e1e0f, s0: 0x85199a9cf, u: [-12, -11, -10, 0x2c5dde345]}
  - name: a load through U as a multiplier, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6abc2a2d06, 0x440: bae9fa220b, 0x480: 4d6835720a, 0x4c0: f29b9e540a}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      mul a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0x128780353e, a4: 0x2168f0bd2e, a6: 0x1f56a038e7, s0: 0x1efddbd3d6, x3: 16, u: [0xa549e9bf2, -8, -10, 0xa7235684d]}
  - name: a load through T as an addend, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 94974e860d, 0x440: b670f8a805, 0x480: 40be8b6a07, 0x4c0: a26b638603}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      madd a1, a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      madd a1, a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      madd a1, a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      madd a1, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xd864e979d, a4: 0x5a8f870bf, a6: 0x76a8bbe49, s0: 0x386636bab, t: [-12, -11, -10, 0x386636ba2]}
  - name: a load through T as an addend, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 42f0ad5c0c, 0x440: 25dd9b9e0a, 0x480: 42e6ebdd04, 0x4c0: d9bd33f40f}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      madd a1, a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0xc5cadf04b, a4: 0xa9e9bdd2e, a6: 0x4ddebe64b, s0: 0xff433bde2, x3: 16, t: [0xff433bdd9, -8, -10, 0x4ddebe642]}
  - name: a load through U as an addend, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 99bf83ee06, 0x440: 27ae184a09, 0x480: 9d2b9c7201, 0x4c0: c759e26202}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      madd a1, a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      madd a1, a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      madd a1, a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      madd a1, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x6ee83bfa2, a4: 0x94a18ae30, a6: 0x1729c2ba6, s0: 0x262e259d0, u: [-12, -11, -10, 0x262e259c7]}
  - name: a load through U as an addend, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 39613fe00e, 0x440: 94b2f20002, 0x480: 0edabacc05, 0x4c0: 46bfec360b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      madd a1, a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xee03f6142, a4: 0x200f2b29d, a6: 0x5ccbada17, s0: 0xb36ecbf4f, x3: 16, u: [0xb36ecbf46, -8, -10, 0x5ccbada0e]}
  - name: a load through T as a dividend, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: c12a4e6701, 0x440: 6e94f1120a, 0x480: e190164b0f, 0x4c0: 9618ddec02}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      rem t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      rem t#2, a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      rem t#3, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      rem t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x398e, a4: 0xb966, a6: 0x4a5, s0: 0xfc0e, t: [-12, -11, -10, 0x2ecdd1896]}
  - name: a load through T as a dividend, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fe0392f305, 0x440: 4730257f09, 0x480: c51176fb02, 0x4c0: 3e79412e02}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      rem t#4, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem t#3, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem t#2, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x4ec3, a4: 0xabc4, a6: 0xd043, s0: 0x30fc, x3: 16, t: [0x22e41793e, -8, -10, 0x2fb7611c5]}
  - name: a load through U as a dividend, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: c8f7622b0d, 0x440: 931f25880e, 0x480: cfc9303c0b, 0x4c0: 7081d43902}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      rem u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      rem u#2, a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      rem u#3, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      rem u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x8e20, a4: 0x2684, a6: 0x5a86, s0: 0xe6cb, u: [-12, -11, -10, 0x239d48170]}
  - name: a load through U as a dividend, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 31be854b0a, 0x440: 482c548d0f, 0x480: d57d8f5008, 0x4c0: b4422fcb05}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      rem u#4, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#3, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x3411, a4: 0x81db, a6: 0x3d89, s0: 0x2f8e, x3: 16, u: [0x5cb2f42b4, -8, -10, 0x8508f7dd5]}
  - name: a load through T as a divisor, at 1 to 4
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fde5533901, 0x440: e672e8bc09, 0x480: b29de1cb0d, 0x4c0: 9388689506}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      div a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      div a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      div a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      div a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffff976c, a4: 0xfffffffffffff2dc, a6: 0xfffffffffffff6b9, s0: 0xffffffffffffec8f, t: [-12, -11, -10, 0x695688893]}
  - name: a load through T as a divisor, at 5 to 8
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2376a67301, 0x440: 9c33390d0f, 0x480: 6849193d06, 0x4c0: 175cc1ae03}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      div a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffffa7d5, a4: 0xfffffffffffff77f, a6: 0xffffffffffffeb7c, s0: 0xffffffffffffdd3f, x3: 16, t: [0x3aec15c17, -8, -10, 0x63d194968]}
  - name: a load through U as a divisor, at 1 to 4
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d3dabf9f04, 0x440: 0239a29d0b, 0x480: f104679c04, 0x4c0: 87e413ba0c}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      div a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      div a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      div a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      div a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffffe452, a4: 0xfffffffffffff4fc, a6: 0xffffffffffffe43e, s0: 0xfffffffffffff5f2, u: [-12, -11, -10, 0xcba13e487]}
  - name: a load through U as a divisor, at 5 to 8
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 24636d5d09, 0x440: 56a0398b07, 0x480: 73c158950e, 0x4c0: eec564c10e}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      div a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffffffff255, a4: 0xffffffffffffef09, a6: 0xfffffffffffff73a, s0: 0xfffffffffffff754, x3: 16, u: [0xec164c5ee, -8, -10, 0xe9558c173]}
  - name: a load through T as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: 2fe6, 0x441: 04, 0x480: db7f, 0x4c0: 8004, 0x500: 67bb, 0x541: 05, 0x580: a191, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      ldi [t#1, 0], ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      ldi [t#2, 0], ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ldi [t#3, 0], ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ldi [t#4, 0], ->a7
      C.BSTOP
    expect: {a1: 0xe62f, a3: 0x7fdb, a5: 0xbb67, a7: 0x91a1, t: [-12, -11, -10, 0x580]}
  - name: a load through T as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: d93b, 0x441: 04, 0x480: 6f96, 0x4c0: 8004, 0x500: 75d2, 0x541: 05, 0x580: 9fde, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      ldi [t#4, 0], ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#3, 0], ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#2, 0], ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#1, 0], ->a7
      C.BSTOP
    expect: {a1: 0x3bd9, a3: 0x966f, a5: 0xd275, a7: 0xde9f, x3: 16, t: [0x580, -8, -10, 0x500]}
  - name: a load through U as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: 5f84, 0x441: 04, 0x480: 015a, 0x4c0: 8004, 0x500: 6ba7, 0x541: 05, 0x580: ed44, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      ldi [u#1, 0], ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      ldi [u#2, 0], ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ldi [u#3, 0], ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ldi [u#4, 0], ->a7
      C.BSTOP
    expect: {a1: 0x845f, a3: 0x5a01, a5: 0xa76b, a7: 0x44ed, u: [-12, -11, -10, 0x580]}
  - name: a load through U as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: c3aa, 0x441: 04, 0x480: c57c, 0x4c0: 8004, 0x500: d965, 0x541: 05, 0x580: 7f26, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      ldi [u#4, 0], ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#3, 0], ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#2, 0], ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#1, 0], ->a7
      C.BSTOP
    expect: {a1: 0xaac3, a3: 0x7cc5, a5: 0x65d9, a7: 0x267f, x3: 16, u: [0x580, -8, -10, 0x500]}
  - name: a load through T as a load's index, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 03, 0x440: 5331b575b96fa19b, 0x480: 05, 0x4c0: e3a7f951f9b7fbb7, 0x500: 02, 0x540: 7f81f15d876b390f, 0x580: 05, 0x5c0: 87ffcf159d7d6359}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      lbu [a1, t#1], ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      lbu [a4, t#2], ->a5
      c.movi 0, ->t
      ldi [a6, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [a7, t#3], ->s0
      c.movi 0, ->t
      ldi [s1, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [s2, t#4], ->s3
      C.BSTOP
    expect: {a2: 117, a5: 0xb7, s0: 0xf1, s3: 125, t: [0, 0, 0, 5]}
  - name: a load through T as a load's index, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 02, 0x440: e933b34929596fd3, 0x480: 05, 0x4c0: 25318fe79d51677b, 0x500: 05, 0x540: a973214d397f0149, 0x580: 02, 0x5c0: 952f53bbd9d77d2d}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      lbu [a1, t#4], ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a4, t#3], ->a5
      c.movi 0, ->t
      ldi [a6, 0], ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, t#2], ->s0
      c.movi 0, ->t
      ldi [s1, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, t#1], ->s3
      C.BSTOP
    expect: {a2: 0xb3, a5: 81, s0: 127, s3: 83, x3: 16, t: [2, 0, 0, 5]}
  - name: a load through U as a load's index, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: 65712f3f85736925, 0x480: 05, 0x4c0: 59adc319e15519d3, 0x500: 02, 0x540: 830d55412765a3b5, 0x580: 03, 0x5c0: fb4da30d313b0d41}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      lbu [a1, u#1], ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      lbu [a4, u#2], ->a5
      c.movi 0, ->u
      ldi [a6, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [a7, u#3], ->s0
      c.movi 0, ->u
      ldi [s1, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [s2, u#4], ->s3
      C.BSTOP
    expect: {a2: 0x85, a5: 85, s0: 85, s3: 13, u: [0, 0, 0, 3]}
  - name: a load through U as a load's index, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: 6dd51f239dd159c5, 0x480: 05, 0x4c0: 85b76b0f23a5a90b, 0x500: 06, 0x540: 2febc7b51b3d958d, 0x580: 03, 0x5c0: 59f54bb1c11b6dbf}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      lbu [a1, u#4], ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a4, u#3], ->a5
      c.movi 0, ->u
      ldi [a6, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, u#2], ->s0
      c.movi 0, ->u
      ldi [s1, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, u#1], ->s3
      C.BSTOP
    expect: {a2: 0x9d, a5: 0xa5, s0: 0x95, s3: 0xb1, x3: 16, u: [3, 0, 0, 6]}
  - name: a load through T as a store's data, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 107d73820d, 0x480: c0ede8590f, 0x500: 18bcacef0a, 0x580: 0efceb5c03}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      sdi t#1, [a1, 0]
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      sdi t#2, [a3, 0]
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi t#3, [a5, 0]
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi t#4, [a7, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x35cebfc0e], memory: {0x440: 107d73820d, 0x4c0: c0ede8590f, 0x540: 18bcacef0a, 0x5c0: 0efceb5c03}}
  - name: a load through T as a store's data, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 798ecbe90d, 0x480: 57cf96d00b, 0x500: 22d975f904, 0x580: 62ce1a5108}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      sdi t#4, [a1, 0]
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#3, [a3, 0]
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#2, [a5, 0]
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#1, [a7, 0]
      C.BSTOP
    expect: {x3: 16, t: [0x8511ace62, -8, -10, 0x4f975d922], memory: {0x440: 798ecbe90d, 0x4c0: 57cf96d00b, 0x540: 22d975f904, 0x5c0: 62ce1a5108}}
  - name: a load through U as a store's data, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 4d200f0c05, 0x480: 918df70f0c, 0x500: 0609edcd01, 0x580: e5d5631006}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      sdi u#1, [a1, 0]
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      sdi u#2, [a3, 0]
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi u#3, [a5, 0]
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi u#4, [a7, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x61063d5e5], memory: {0x440: 4d200f0c05, 0x4c0: 918df70f0c, 0x540: 0609edcd01, 0x5c0: e5d5631006}}
  - name: a load through U as a store's data, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 2aee21e004, 0x480: 7eec2e240c, 0x500: e886bc3606, 0x580: 2c2a905e0f}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      sdi u#4, [a1, 0]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#3, [a3, 0]
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#2, [a5, 0]
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#1, [a7, 0]
      C.BSTOP
    expect: {x3: 16, u: [0xf5e902a2c, -8, -10, 0x636bc86e8], memory: {0x440: 2aee21e004, 0x4c0: 7eec2e240c, 0x540: e886bc3606, 0x5c0: 2c2a905e0f}}
  - name: a load through T as a pair's second data, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: b161d2cc09, 0x480: 146af75705, 0x500: e256f72709, 0x580: c7e2323d06}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      hl.sdip a1, t#1, [a2, 0]
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      hl.sdip a1, t#2, [a4, 0]
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      hl.sdip a1, t#3, [a6, 0]
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      hl.sdip a1, t#4, [s0, 0]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x63d32e2c7], memory: {0x440: 0300000000000000 b161d2cc09, 0x4c0: 0300000000000000 146af75705, 0x540: 0300000000000000 e256f72709, 0x5c0: 0300000000000000 c7e2323d06}}
  - name: a load through T as a pair's second data, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: bd91c14b02, 0x480: 9cc0e52f0d, 0x500: 86d3c37909, 0x580: af28363b07}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      hl.sdip a1, t#4, [a2, 0]
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#3, [a4, 0]
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#2, [a6, 0]
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#1, [s0, 0]
      C.BSTOP
    expect: {x3: 16, t: [0x73b3628af, -8, -10, 0x979c3d386], memory: {0x440: 0300000000000000 bd91c14b02, 0x4c0: 0300000000000000 9cc0e52f0d, 0x540: 0300000000000000 86d3c37909, 0x5c0: 0300000000000000 af28363b07}}
  - name: a load through U as a pair's second data, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: e2408c5b08, 0x480: 500ccfa50a, 0x500: ab948c550f, 0x580: 3014421704}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      hl.sdip a1, u#1, [a2, 0]
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      hl.sdip a1, u#2, [a4, 0]
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      hl.sdip a1, u#3, [a6, 0]
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      hl.sdip a1, u#4, [s0, 0]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x417421430], memory: {0x440: 0300000000000000 e2408c5b08, 0x4c0: 0300000000000000 500ccfa50a, 0x540: 0300000000000000 ab948c550f, 0x5c0: 0300000000000000 3014421704}}
  - name: a load through U as a pair's second data, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 4cd38a0c0e, 0x480: def17efc0a, 0x500: 56a0045f03, 0x580: 9884bea30b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      hl.sdip a1, u#4, [a2, 0]
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#3, [a4, 0]
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#2, [a6, 0]
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#1, [s0, 0]
      C.BSTOP
    expect: {x3: 16, u: [0xba3be8498, -8, -10, 0x35f04a056], memory: {0x440: 0300000000000000 4cd38a0c0e, 0x4c0: 0300000000000000 def17efc0a, 0x540: 0300000000000000 56a0045f03, 0x5c0: 0300000000000000 9884bea30b}}
  - name: a load through T as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: 9943, 0x441: 04, 0x480: b519, 0x4c0: 8004, 0x500: 41ae, 0x541: 05, 0x580: b325, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      sdi a1, [t#1, 1]
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      sdi a1, [t#2, 1]
      c.movi -3, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sdi a1, [t#3, 1]
      c.movi -4, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sdi a1, [t#4, 1]
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x580], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through T as a store's base, at 5 to 8
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: bd37, 0x441: 04, 0x480: e545, 0x4c0: 8004, 0x500: f7ad, 0x541: 05, 0x580: b501, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      sdi a1, [t#4, 1]
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#3, 1]
      c.movi -7, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#2, 1]
      c.movi -8, ->t
      ldi [a4, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#1, 1]
      C.BSTOP
    expect: {x3: 16, t: [0x580, -8, -10, 0x500], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through U as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: ddcb, 0x441: 04, 0x480: 99eb, 0x4c0: 8004, 0x500: 3f64, 0x541: 05, 0x580: 1fda, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      sdi a1, [u#1, 1]
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      sdi a1, [u#2, 1]
      c.movi -3, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sdi a1, [u#3, 1]
      c.movi -4, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sdi a1, [u#4, 1]
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x580], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through U as a store's base, at 5 to 8
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: c753, 0x441: 04, 0x480: bf68, 0x4c0: 8004, 0x500: c146, 0x541: 05, 0x580: bfed, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      sdi a1, [u#4, 1]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#3, 1]
      c.movi -7, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#2, 1]
      c.movi -8, ->u
      ldi [a4, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#1, 1]
      C.BSTOP
    expect: {x3: 16, u: [0x580, -8, -10, 0x500], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through T as a store's index, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 06, 0x480: 04, 0x500: 04, 0x580: 05}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      sb a1, [a2, t#1]
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      sb a1, [a4, t#2]
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a6, t#3]
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [s0, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 5], memory: {0x446: 03, 0x4c4: 03, 0x544: 03, 0x5c5: 03}}
  - name: a load through T as a store's index, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 03, 0x480: 05, 0x500: 03, 0x580: 02}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      sb a1, [a2, t#4]
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a4, t#3]
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a6, t#2]
      c.movi 0, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, t#1]
      C.BSTOP
    expect: {x3: 16, t: [2, 0, 0, 3], memory: {0x443: 03, 0x4c5: 03, 0x543: 03, 0x5c2: 03}}
  - name: a load through U as a store's index, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 02, 0x480: 02, 0x500: 03, 0x580: 02}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      sb a1, [a2, u#1]
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      sb a1, [a4, u#2]
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [a6, u#3]
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [s0, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 2], memory: {0x442: 03, 0x4c2: 03, 0x543: 03, 0x5c2: 03}}
  - name: a load through U as a store's index, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 03, 0x480: 05, 0x500: 07, 0x580: 04}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      sb a1, [a2, u#4]
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a4, u#3]
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a6, u#2]
      c.movi 0, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, u#1]
      C.BSTOP
    expect: {x3: 16, u: [4, 0, 0, 7], memory: {0x443: 03, 0x4c5: 03, 0x547: 03, 0x5c4: 03}}
  - name: a load through T as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: f3d1, 0x441: 04, 0x480: 5d2b, 0x4c0: 8004, 0x500: d7b2, 0x541: 05, 0x580: f55b, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      ld.add [t#1], a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      ld.add [t#2], a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ld.add [t#3], a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ld.add [t#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0xd1f3, a4: 0x2b5d, a6: 0xb2d7, s0: 0x5bf5, t: [-12, -11, -10, 0x580], memory: {0x400: f6, 0x480: 60, 0x500: da, 0x580: f8}}
  - name: a load through T as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 19be, 0x441: 04, 0x480: a9d6, 0x4c0: 8004, 0x500: 9d42, 0x541: 05, 0x580: 336f, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      ld.add [t#4], a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [t#3], a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [t#2], a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [t#1], a1, ->s0
      C.BSTOP
    expect: {a2: 0xbe19, a4: 0xd6a9, a6: 0x429d, s0: 0x6f33, x3: 16, t: [0x580, -8, -10, 0x500], memory: {0x400: 1c, 0x480: ac, 0x500: a0, 0x580: 36}}
  - name: a load through U as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 3b90, 0x441: 04, 0x480: c55b, 0x4c0: 8004, 0x500: d73b, 0x541: 05, 0x580: 011f, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      ld.add [u#1], a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      ld.add [u#2], a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ld.add [u#3], a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ld.add [u#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x903b, a4: 0x5bc5, a6: 0x3bd7, s0: 0x1f01, u: [-12, -11, -10, 0x580], memory: {0x400: 3e, 0x480: c8, 0x500: da, 0x580: 04}}
  - name: a load through U as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 49b2, 0x441: 04, 0x480: c5b8, 0x4c0: 8004, 0x500: fb34, 0x541: 05, 0x580: 8be6, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      ld.add [u#4], a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [u#3], a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [u#2], a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [u#1], a1, ->s0
      C.BSTOP
    expect: {a2: 0xb249, a4: 0xb8c5, a6: 0x34fb, s0: 0xe68b, x3: 16, u: [0x580, -8, -10, 0x500], memory: {0x400: 4c, 0x480: c8, 0x500: fe, 0x580: 8e}}
  - name: a load through T as an atomic's operand, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: c4de847f07, 0x480: 73f0201904, 0x500: 1fd6f60d03, 0x580: f84662c409}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      sd.add [a1], t#1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      sd.add [a3], t#2
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      sd.add [a5], t#3
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      sd.add [a7], t#4
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x9c46246f8], memory: {0x440: c4de847f07, 0x4c0: 73f0201904, 0x540: 1fd6f60d03, 0x5c0: f84662c409}}
  - name: a load through T as an atomic's operand, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 876b89ff0d, 0x480: 1baa6d290e, 0x500: d57a50f908, 0x580: 2ff5fdfe02}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      sd.add [a1], t#4
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a3], t#3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], t#2
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], t#1
      C.BSTOP
    expect: {x3: 16, t: [0x2fefdf52f, -8, -10, 0x8f9507ad5], memory: {0x440: 876b89ff0d, 0x4c0: 1baa6d290e, 0x540: d57a50f908, 0x5c0: 2ff5fdfe02}}
  - name: a load through U as an atomic's operand, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 7ad1f2bc09, 0x480: af50565b09, 0x500: 563a45e60c, 0x580: 5f2546ea02}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      sd.add [a1], u#1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      sd.add [a3], u#2
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      sd.add [a5], u#3
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      sd.add [a7], u#4
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x2ea46255f], memory: {0x440: 7ad1f2bc09, 0x4c0: af50565b09, 0x540: 563a45e60c, 0x5c0: 5f2546ea02}}
  - name: a load through U as an atomic's operand, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 41bba53201, 0x480: dbbf121808, 0x500: e2caeb3307, 0x580: 7433eb0d0b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      sd.add [a1], u#4
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a3], u#3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], u#2
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], u#1
      C.BSTOP
    expect: {x3: 16, u: [0xb0deb3374, -8, -10, 0x733ebcae2], memory: {0x440: 41bba53201, 0x4c0: dbbf121808, 0x540: e2caeb3307, 0x5c0: 7433eb0d0b}}
  - name: a load through T as a CAS's new value, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 4488c8830d, 0x480: 9798922601, 0x500: 1ef70b4405, 0x580: cba0bf3b02}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      casd [a1], zero, t#1, ->zero
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      casd [a3], zero, t#2, ->zero
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      casd [a5], zero, t#3, ->zero
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      casd [a7], zero, t#4, ->zero
      C.BSTOP
    expect: {t: [-12, -11, -10, 0x23bbfa0cb], memory: {0x440: 4488c8830d, 0x4c0: 9798922601, 0x540: 1ef70b4405, 0x5c0: cba0bf3b02}}
  - name: a load through T as a CAS's new value, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: edfc13c007, 0x480: dd330ba20b, 0x500: 1711a0b505, 0x580: 20d9f96c0d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      casd [a1], zero, t#4, ->zero
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a3], zero, t#3, ->zero
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, t#2, ->zero
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a7], zero, t#1, ->zero
      C.BSTOP
    expect: {x3: 16, t: [0xd6cf9d920, -8, -10, 0x5b5a01117], memory: {0x440: edfc13c007, 0x4c0: dd330ba20b, 0x540: 1711a0b505, 0x5c0: 20d9f96c0d}}
  - name: a load through U as a CAS's new value, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 10cf303f04, 0x480: ac58f34d08, 0x500: e614c4b102, 0x580: b4d2bb9905}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      casd [a1], zero, u#1, ->zero
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      casd [a3], zero, u#2, ->zero
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      casd [a5], zero, u#3, ->zero
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      casd [a7], zero, u#4, ->zero
      C.BSTOP
    expect: {u: [-12, -11, -10, 0x599bbd2b4], memory: {0x440: 10cf303f04, 0x4c0: ac58f34d08, 0x540: e614c4b102, 0x5c0: b4d2bb9905}}
  - name: a load through U as a CAS's new value, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 7a1f796807, 0x480: ae6292450b, 0x500: ae8566d70d, 0x580: 9c3723560e}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      casd [a1], zero, u#4, ->zero
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a3], zero, u#3, ->zero
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, u#2, ->zero
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a7], zero, u#1, ->zero
      C.BSTOP
    expect: {x3: 16, u: [0xe5623379c, -8, -10, 0xdd76685ae], memory: {0x440: 7a1f796807, 0x4c0: ae6292450b, 0x540: ae8566d70d, 0x5c0: 9c3723560e}}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  given: {a0: 0x400}
  cases:
  - name: a load through T as a floating left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 289036b504, 0x440: 0caf84de07, 0x480: e2d6dd300e, 0x4c0: 3985831b0b}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      fadd.fd t#1, a1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      fadd.fd t#2, a1, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fadd.fd t#3, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fadd.fd t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x4b536902b, a4: 0x7de84af0f, a6: 0xe30ddd6e5, s0: 0xb1b83853c, t: [-12, -11, -10, 0xb1b838539]}
  - name: a load through T as a floating left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 41b1f7af09, 0x440: 8aa9bb0e02, 0x480: 461bfbbb09, 0x4c0: fd00fe8f0e}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      fadd.fd t#4, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#3, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#2, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x9aff7b144, a4: 0x20ebba98d, a6: 0x9bbfb1b49, s0: 0xe8ffe0100, x3: 16, t: [0xe8ffe00fd, -8, -10, 0x9bbfb1b46]}
  - name: a load through U as a floating left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: c83cbadf0f, 0x440: 67b024680b, 0x480: 267c54e905, 0x4c0: d7e6b5810a}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      fadd.fd u#1, a1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      fadd.fd u#2, a1, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fadd.fd u#3, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fadd.fd u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfdfba3ccb, a4: 0xb6824b06a, a6: 0x5e9547c29, s0: 0xa81b5e6da, u: [-12, -11, -10, 0xa81b5e6d7]}
  - name: a load through U as a floating left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9a62fab001, 0x440: 241eb0b802, 0x480: 6cde79d107, 0x4c0: 1ac9aa4009}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      fadd.fd u#4, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#3, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x1b0fa629d, a4: 0x2b8b01e27, a6: 0x7d179de6f, s0: 0x940aac91d, x3: 16, u: [0x940aac91a, -8, -10, 0x7d179de6c]}
  - name: a load through T as a floating right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ebd2d76c05, 0x440: 46f9cdce0d, 0x480: df78d8a40a, 0x4c0: 75e1a7240c}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      fsub.fd a1, t#1, ->a2
      c.movi -2, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      fsub.fd a1, t#2, ->a4
      c.movi -3, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fsub.fd a1, t#3, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fsub.fd a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0x800000056cd7d2e8, a4: 0x8000000dcecdf943, a6: 0x8000000aa4d878dc, s0: 0x8000000c24a7e172, t: [-12, -11, -10, 0xc24a7e175]}
  - name: a load through T as a floating right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 7d10715a02, 0x440: 18c8314908, 0x480: 4bf2736f03, 0x4c0: a8ae4e090a}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      fsub.fd a1, t#4, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0x800000025a71107a, a4: 0x800000084931c815, a6: 0x800000036f73f248, s0: 0x8000000a094eaea5, x3: 16, t: [0xa094eaea8, -8, -10, 0x36f73f24b]}
  - name: a load through U as a floating right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x401: 9c5d5b08, 0x440: 5d6cb8b10d, 0x480: fa0f1ec705, 0x4c0: c6dbb6880a}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      fsub.fd a1, u#1, ->a2
      c.movi -2, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      fsub.fd a1, u#2, ->a4
      c.movi -3, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fsub.fd a1, u#3, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fsub.fd a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x800000085b5d9bfd, a4: 0x8000000db1b86c5a, a6: 0x80000005c71e0ff7, s0: 0x8000000a88b6dbc3, u: [-12, -11, -10, 0xa88b6dbc6]}
  - name: a load through U as a floating right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 5f97df9a06, 0x440: 300390c60f, 0x480: 8cf244a806, 0x4c0: e1f62f5f0e}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      fsub.fd a1, u#4, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#2, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0x800000069adf975c, a4: 0x8000000fc690032d, a6: 0x80000006a844f289, s0: 0x8000000e5f2ff6de, x3: 16, u: [0xe5f2ff6e1, -8, -10, 0x6a844f28c]}
  - name: a load through T as a floating addend, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x401: c6be1e01, 0x440: 6d8e8b390b, 0x480: ff4726000b, 0x4c0: 855ba1c102}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      fmadd.fd zero, zero, t#1, ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      fmadd.fd zero, zero, t#2, ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      fmadd.fd zero, zero, t#3, ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      fmadd.fd zero, zero, t#4, ->a7
      C.BSTOP
    expect: {a1: 0x11ebec600, a3: 0xb398b8e6d, a5: 0xb002647ff, a7: 0x2c1a15b85, t: [-12, -11, -10, 0x2c1a15b85]}
  - name: a load through T as a floating addend, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: f4dd27360d, 0x440: 0a04bdd30f, 0x480: 61a08a570c, 0x4c0: 91171c0e09}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#4, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#3, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#2, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#1, ->a7
      C.BSTOP
    expect: {a1: 0xd3627ddf4, a3: 0xfd3bd040a, a5: 0xc578aa061, a7: 0x90e1c1791, x3: 16, t: [0x90e1c1791, -8, -10, 0xc578aa061]}
  - name: a load through U as a floating addend, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 9b9e52f402, 0x440: a9b0fb870d, 0x480: 467de42909, 0x4c0: 349a84600b}}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      fmadd.fd zero, zero, u#1, ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      fmadd.fd zero, zero, u#2, ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      fmadd.fd zero, zero, u#3, ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      fmadd.fd zero, zero, u#4, ->a7
      C.BSTOP
    expect: {a1: 0x2f4529e9b, a3: 0xd87fbb0a9, a5: 0x929e47d46, a7: 0xb60849a34, u: [-12, -11, -10, 0xb60849a34]}
  - name: a load through U as a floating addend, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 7e134c770b, 0x440: bfe7669b05, 0x480: f93d8b2e04, 0x4c0: 44088e540f}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#4, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#3, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#2, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#1, ->a7
      C.BSTOP
    expect: {a1: 0xb774c137e, a3: 0x59b66e7bf, a5: 0x42e8b3df9, a7: 0xf548e0844, x3: 16, u: [0xf548e0844, -8, -10, 0x42e8b3df9]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a load through T as a condition's left, at 1 to 4
    given: {a0: 0x400, a1: 0xd67cdacd7, a2: 0x440, a3: 0xbdc9ba0f9, a4: 0x480, a5: 0xc366c0968, a6: 0x4c0, a7: 0x2fb6c3936, memory: {0x400: d7accd670d, 0x440: f9a09bdc0b, 0x480: 68096c360c, 0x4c0: 36396cfb02}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      ldi [a0, 0], ->t
      setc.ne t#1, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      setc.eq t#2, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.eq t#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq t#4, a7
      C.BSTOP
    expect: {tpc: 0x40e, t: [-12, -11, -10, 0x2fb6c3936]}
  - name: a load through T as a condition's left, at 5 to 8
    given: {a0: 0x400, a1: 0xa3d849fae, a2: 0x440, a3: 0x5cf84881e, a4: 0x480, a5: 0x7587a6acc, a6: 0x4c0, a7: 0x99eac6484, memory: {0x400: ae9f843d0a, 0x440: 1e8884cf05, 0x480: cc6a7a5807, 0x4c0: 8464ac9e09}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      setc.ne t#4, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne t#3, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne t#2, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne t#1, a7
      C.BSTOP
    expect: {x3: 16, t: [0x99eac6484, -8, -10, 0x7587a6acc]}
  - name: a load through U as a condition's left, at 1 to 4
    given: {a0: 0x400, a1: 0x4b2b8260d, a2: 0x440, a3: 0x23386cfc9, a4: 0x480, a5: 0x1e2dff161, a6: 0x4c0, a7: 0xae32bf115, memory: {0x400: 0d26b8b204, 0x440: c9cf863302, 0x480: 61f1dfe201, 0x4c0: 15f12be30a}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      ldi [a0, 0], ->u
      setc.ne u#1, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      setc.eq u#2, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.ne u#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq u#4, a7
      C.BSTOP
    expect: {tpc: 0x320, u: [-12, -11, -10, 0xae32bf115]}
  - name: a load through U as a condition's left, at 5 to 8
    given: {a0: 0x400, a1: 0x7096fff68, a2: 0x440, a3: 0x109842a07, a4: 0x480, a5: 0x960411272, a6: 0x4c0, a7: 0x32b800ff5, memory: {0x400: 68ff6f0907, 0x440: 072a840901, 0x480: 7212416009, 0x4c0: f50f802b03}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      setc.ne u#4, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne u#3, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq u#2, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne u#1, a7
      C.BSTOP
    expect: {tpc: 0x260, x3: 16, u: [0x32b800ff5, -8, -10, 0x960411272]}
  - name: a load through T as a condition's right, at 1 to 4
    given: {a0: 0x400, a1: 0xd7425229d, a2: 0x440, a3: 0xddb959e7c, a4: 0x480, a5: 0xd809c342f, a6: 0x4c0, a7: 0x48af48769, memory: {0x400: 9d2225740d, 0x440: 7c9e95db0d, 0x480: 2f349c800d, 0x4c0: 6987f48a04}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      ldi [a0, 0], ->t
      setc.ne a1, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      setc.ne a3, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.eq a5, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq a7, t#4
      C.BSTOP
    expect: {tpc: 0x31e, t: [-12, -11, -10, 0x48af48769]}
  - name: a load through T as a condition's right, at 5 to 8
    given: {a0: 0x400, a1: 0x8eda41371, a2: 0x440, a3: 0x7a5368885, a4: 0x480, a5: 0xcbaf662f2, a6: 0x4c0, a7: 0xa9235e0c6, memory: {0x400: 7113a4ed08, 0x440: 858836a507, 0x480: f262f6ba0c, 0x4c0: c6e035920a}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      setc.eq a1, t#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a3, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a5, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, t#1
      C.BSTOP
    expect: {tpc: 0x34e, x3: 16, t: [0xa9235e0c6, -8, -10, 0xcbaf662f2]}
  - name: a load through U as a condition's right, at 1 to 4
    given: {a0: 0x400, a1: 0x26267efba, a2: 0x440, a3: 0x6f8887a82, a4: 0x480, a5: 0x64274b885, a6: 0x4c0, a7: 0x3b7bc1257, memory: {0x400: baef676202, 0x440: 827a88f806, 0x480: 85b8744206, 0x4c0: 5712bcb703}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      ldi [a0, 0], ->u
      setc.eq a1, u#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      setc.eq a3, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.ne a5, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq a7, u#4
      C.BSTOP
    expect: {tpc: 0x412, u: [-12, -11, -10, 0x3b7bc1257]}
  - name: a load through U as a condition's right, at 5 to 8
    given: {a0: 0x400, a1: 0x1377f268d, a2: 0x440, a3: 0xdd602483b, a4: 0x480, a5: 0xad848f544, a6: 0x4c0, a7: 0x9ad46fce2, memory: {0x400: 8d267f3701, 0x440: 3b4802d60d, 0x480: 44f548d80a, 0x4c0: e2fc46ad09}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      setc.ne a1, u#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a3, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a5, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a7, u#1
      C.BSTOP
    expect: {tpc: 0x336, x3: 16, u: [0x9ad46fce2, -8, -10, 0xad848f544]}
  - name: a load through T as a bundle's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 1002, 0x440: 1c03, 0x480: 2604, 0x4c0: 3a05}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->t
      ldi [a0, 0], ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      c.setc.tgt t#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x542, a1: 0x212, a3: 0x31e, a5: 0x428, a7: 0x53c, t: [-12, -11, -10, 0x53a]}
  - name: a load through T as a bundle's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0a02, 0x440: 1e03, 0x480: 3404, 0x4c0: 4805}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      c.setc.tgt t#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x550, a1: 0x20c, a3: 0x320, a5: 0x436, a7: 0x54a, x3: 16, t: [0x548, -8, -10, 0x434]}
  - name: a load through U as a bundle's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0802, 0x440: 1603, 0x480: 2404, 0x4c0: 3005}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -1, ->u
      ldi [a0, 0], ->u
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.setc.tgt u#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x538, a1: 0x20a, a3: 0x318, a5: 0x426, a7: 0x532, u: [-12, -11, -10, 0x530]}
  - name: a load through U as a bundle's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0602, 0x440: 1403, 0x480: 2804, 0x4c0: 3805}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt u#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x540, a1: 0x208, a3: 0x316, a5: 0x42a, a7: 0x53a, x3: 16, u: [0x538, -8, -10, 0x428]}
  - name: a load through T as a jump's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0a02, 0x440: 1803, 0x480: 1e04, 0x4c0: 2605}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      jr t#1, 0
      addtpc 0, ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      jr t#2, 0
      addtpc 0, ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      jr t#3, 0
      addtpc 0, ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      jr t#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, a1: 0x20a, a3: 0x318, a5: 0x41e, a7: 0x526, t: [-12, -11, -10, 0x526]}
  - name: a load through T as a jump's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0802, 0x440: 1403, 0x480: 2404, 0x4c0: 3205}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      jr t#4, 0
      addtpc 0, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#3, 0
      addtpc 0, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#2, 0
      addtpc 0, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#1, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x538, a1: 0x208, a3: 0x314, a5: 0x424, a7: 0x532, x3: 16, t: [0x532, -8, -10, 0x424]}
  - name: a load through U as a jump's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0a02, 0x440: 1203, 0x480: 1804, 0x4c0: 2a05}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      jr u#1, 0
      addtpc 0, ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      jr u#2, 0
      addtpc 0, ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      jr u#3, 0
      addtpc 0, ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      jr u#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x530, a1: 0x20a, a3: 0x312, a5: 0x418, a7: 0x52a, u: [-12, -11, -10, 0x52a]}
  - name: a load through U as a jump's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0402, 0x440: 0e03, 0x480: 1404, 0x4c0: 2605}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      jr u#4, 0
      addtpc 0, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr u#3, 0
      addtpc 0, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr u#2, 0
      addtpc 0, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr u#1, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52c, a1: 0x204, a3: 0x30e, a5: 0x414, a7: 0x526, x3: 16, u: [0x526, -8, -10, 0x414]}
  - name: a load through T as a system register's value, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: ef7791f608, 0x440: c030263f0c, 0x480: 6a7a5e4107, 0x4c0: 3a172ff502}}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      ssrset t#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x8f69177ef, a3: 0xc3f2630c0, a5: 0x7415e7a6a, a7: 0x2f52f173a, t: [-12, -11, -10, 0x2f52f173a]}
  - name: a load through T as a system register's value, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: e681285e0e, 0x440: 11721df402, 0x480: adef6c6804, 0x4c0: 109bc45308}}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0xe5e2881e6, a3: 0x2f41d7211, a5: 0x4686cefad, a7: 0x853c49b10, x3: 16, t: [0x853c49b10, -8, -10, 0x4686cefad]}
  - name: a load through U as a system register's value, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: d0889db10c, 0x440: a533f2c30b, 0x480: 50865dd50f, 0x4c0: d4ee9bd70c}}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      ssrset u#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0xcb19d88d0, a3: 0xbc3f233a5, a5: 0xfd55d8650, a7: 0xcd79beed4, u: [-12, -11, -10, 0xcd79beed4]}
  - name: a load through U as a system register's value, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: e1c7038803, 0x440: 99fbe11b0d, 0x480: eabab6fe06, 0x4c0: a170b8d50c}}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      ssrset u#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x38803c7e1, a3: 0xd1be1fb99, a5: 0x6feb6baea, a7: 0xcd5b870a1, x3: 16, u: [0xcd5b870a1, -8, -10, 0x6feb6baea]}
  - name: a pair's first through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3330033402000000 09, 0x440: a7f24d3c09000000 09, 0x480: 3bfa2b0f0f000000 09, 0x4c0: 074c2d8606000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.ldip [a0, 0], ->t, ra
      add t#1, a1, ->a2
      c.movi -2, ->t
      hl.ldip [a3, 0], ->t, ra
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      hl.ldip [a5, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      hl.ldip [a7, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x234033036, a4: 0x93c4df2aa, a6: 0xf0f2bfa3e, ra: 9, s0: 0x6862d4c0a, x3: 6, t: [0x6862d4c07, -4, 0xf0f2bfa3b, -3]}
  - name: a pair's first through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 209a747705000000 09, 0x440: bbcd8f990f000000 09, 0x480: e423473c0b000000 09, 0x4c0: ca44013c08000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.ldip [a0, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      hl.ldip [a3, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      hl.ldip [a5, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      hl.ldip [a7, 0], ->t, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x577749a23, a4: 0xf998fcdbe, a6: 0xb3c4723e7, ra: 9, s0: 0x83c0144cd, x3: 22, t: [0x83c0144ca, -8, 0xb3c4723e4, -7]}
  - name: a pair's first through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3280f8b90b000000 09, 0x440: 2a6b1d1107000000 09, 0x480: 2ce4b64806000000 09, 0x4c0: 8edcba4708000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.ldip [a0, 0], ->u, ra
      add u#1, a1, ->a2
      c.movi -2, ->u
      hl.ldip [a3, 0], ->u, ra
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      hl.ldip [a5, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      hl.ldip [a7, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbb9f88035, a4: 0x7111d6b2d, a6: 0x648b6e42f, ra: 9, s0: 0x847badc91, x3: 6, u: [0x847badc8e, -4, 0x648b6e42c, -3]}
  - name: a pair's first through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 175a81bd07000000 09, 0x440: e68bc06a01000000 09, 0x480: 98ec8a8204000000 09, 0x4c0: 8f16e7b301000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.ldip [a0, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      hl.ldip [a3, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      hl.ldip [a5, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      hl.ldip [a7, 0], ->u, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x7bd815a1a, a4: 0x16ac08be9, a6: 0x4828aec9b, ra: 9, s0: 0x1b3e71692, x3: 22, u: [0x1b3e7168f, -8, 0x4828aec98, -7]}
  - name: a pair's second through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 85c4ae3a05, 0x440: 0900000000000000 d0a32f2c03, 0x480: 0900000000000000 6867781401, 0x4c0: 0900000000000000 6ab8692408}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.ldip [a0, 0], ->ra, t
      add t#1, a1, ->a2
      c.movi -2, ->t
      hl.ldip [a3, 0], ->ra, t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      hl.ldip [a5, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      hl.ldip [a7, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x53aaec488, a4: 0x32c2fa3d3, a6: 0x11478676b, ra: 9, s0: 0x82469b86d, x3: 6, t: [0x82469b86a, -4, 0x114786768, -3]}
  - name: a pair's second through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 89e2917805, 0x440: 0900000000000000 e141270803, 0x480: 0900000000000000 e27278320d, 0x4c0: 0900000000000000 328527c902}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.ldip [a0, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      hl.ldip [a3, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      hl.ldip [a5, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      hl.ldip [a7, 0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x57891e28c, a4: 0x3082741e4, a6: 0xd327872e5, ra: 9, s0: 0x2c9278535, x3: 22, t: [0x2c9278532, -8, 0xd327872e2, -7]}
  - name: a pair's second through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 73dc6e520c, 0x440: 0900000000000000 4db3eb900a, 0x480: 0900000000000000 f7f71fef08, 0x4c0: 0900000000000000 f4e2f6900a}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.ldip [a0, 0], ->ra, u
      add u#1, a1, ->a2
      c.movi -2, ->u
      hl.ldip [a3, 0], ->ra, u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      hl.ldip [a5, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      hl.ldip [a7, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xc526edc76, a4: 0xa90ebb350, a6: 0x8ef1ff7fa, ra: 9, s0: 0xa90f6e2f7, x3: 6, u: [0xa90f6e2f4, -4, 0x8ef1ff7f7, -3]}
  - name: a pair's second through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 e26b904305, 0x440: 0900000000000000 2a7b3b9608, 0x480: 0900000000000000 9b696b8005, 0x4c0: 0900000000000000 541551160b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.ldip [a0, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      hl.ldip [a3, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      hl.ldip [a5, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      hl.ldip [a7, 0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x543906be5, a4: 0x8963b7b2d, a6: 0x5806b699e, ra: 9, s0: 0xb16511557, x3: 22, u: [0xb16511554, -8, 0x5806b699b, -7]}
  - name: a load's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0x121a87620, a2: 3, a4: 0xbe32c77ea, a6: 0x6778bc31a, s0: 0x5b7bd88f5}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.lb.po [a0, a1], ->ra, t
      add t#1, a2, ->a3
      c.movi -2, ->t
      hl.lb.po [a0, a4], ->ra, t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      hl.lb.po [a0, a6], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.lb.po [a0, s0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x121a88123, a5: 0xbe32c82ed, a7: 0x6778bce1d, s1: 0x5b7bd93f8, x3: 6, t: [0x5b7bd93f5, -4, 0x6778bce1a, -3]}
  - name: a load's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0x6b99c360c, a2: 3, a4: 0x76d0d6145, a6: 0x5cf2a4cbf, s0: 0x3c7787856}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.lb.po [a0, a1], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.lb.po [a0, a4], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.lb.po [a0, a6], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.lb.po [a0, s0], ->ra, t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x6b99c410f, a5: 0x76d0d6c48, a7: 0x5cf2a57c2, s1: 0x3c7788359, x3: 22, t: [0x3c7788356, -8, 0x5cf2a57bf, -7]}
  - name: a load's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xbfc6da859, a2: 3, a4: 0x26358cc13, a6: 0xe8d3ccf95, s0: 0x8ce6d0057}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.lb.po [a0, a1], ->ra, u
      add u#1, a2, ->a3
      c.movi -2, ->u
      hl.lb.po [a0, a4], ->ra, u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      hl.lb.po [a0, a6], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.lb.po [a0, s0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xbfc6db35c, a5: 0x26358d716, a7: 0xe8d3cda98, s1: 0x8ce6d0b5a, x3: 6, u: [0x8ce6d0b57, -4, 0xe8d3cda95, -3]}
  - name: a load's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0x1cfb3a742, a2: 3, a4: 0x139bdb8bb, a6: 0x431438ae7, s0: 0x3a7763a46}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.lb.po [a0, a1], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.lb.po [a0, a4], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.lb.po [a0, a6], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.lb.po [a0, s0], ->ra, u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x1cfb3b245, a5: 0x139bdc3be, a7: 0x4314395ea, s1: 0x3a7764549, x3: 22, u: [0x3a7764546, -8, 0x4314395e7, -7]}
  - name: a store's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0x7def37231, a2: 3, a4: 0xb0bbe4efa, a6: 0x39151c201, s0: 0x2c02996f6}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.sb.po x3, [a0, a1], ->t
      add t#1, a2, ->a3
      c.movi -2, ->t
      hl.sb.po x3, [a0, a4], ->t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      hl.sb.po x3, [a0, a6], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.sb.po x3, [a0, s0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x7def37d34, a5: 0xb0bbe59fd, a7: 0x39151cd04, s1: 0x2c029a1f9, x3: 6, t: [0x2c029a1f6, -4, 0x39151cd01, -3], memory: {0xb00: 03}}
  - name: a store's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xea63483a4, a2: 3, a4: 0x58cf1a5e1, a6: 0x79b1a0f75, s0: 0x282bab9c4}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.sb.po x3, [a0, a1], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.sb.po x3, [a0, a4], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.sb.po x3, [a0, a6], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.sb.po x3, [a0, s0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xea6348ea7, a5: 0x58cf1b0e4, a7: 0x79b1a1a78, s1: 0x282bac4c7, x3: 22, t: [0x282bac4c4, -8, 0x79b1a1a75, -7], memory: {0xb00: 0f}}
  - name: a store's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xfa3503cfd, a2: 3, a4: 0xfd3ce1aa1, a6: 0x955dc561d, s0: 0xfd09eb18e}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.sb.po x3, [a0, a1], ->u
      add u#1, a2, ->a3
      c.movi -2, ->u
      hl.sb.po x3, [a0, a4], ->u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      hl.sb.po x3, [a0, a6], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.sb.po x3, [a0, s0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xfa3504800, a5: 0xfd3ce25a4, a7: 0x955dc6120, s1: 0xfd09ebc91, x3: 6, u: [0xfd09ebc8e, -4, 0x955dc611d, -3], memory: {0xb00: 03}}
  - name: a store's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xb178919ea, a2: 3, a4: 0xaa79e8518, a6: 0xb76866835, s0: 0xfd9b8f72e}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.sb.po x3, [a0, a1], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.sb.po x3, [a0, a4], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.sb.po x3, [a0, a6], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.sb.po x3, [a0, s0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xb178924ed, a5: 0xaa79e901b, a7: 0xb76867338, s1: 0xfd9b90231, x3: 22, u: [0xfd9b9022e, -8, 0xb76867335, -7], memory: {0xb00: 0f}}
  - name: an atomic through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0ff5531903, 0x440: dbe5cb4703, 0x480: a9d77cb203, 0x4c0: c5e9410e0a}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ld.add [a0], a1, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      ld.add [a3], a1, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      ld.add [a5], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      ld.add [a7], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x31953f512, a4: 0x347cbe5de, a6: 0x3b27cd7ac, s0: 0xa0e41e9c8, x3: 6, t: [0xa0e41e9c5, -4, 0x3b27cd7a9, -3], memory: {0x400: 12, 0x440: de, 0x480: ac, 0x4c0: c8}}
  - name: an atomic through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: a0e9a9df06, 0x440: c18538110a, 0x480: f3e4b9ed0e, 0x4c0: b791bb630d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ld.add [a0], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      ld.add [a3], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      ld.add [a5], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      ld.add [a7], a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x6dfa9e9a3, a4: 0xa113885c4, a6: 0xeedb9e4f6, s0: 0xd63bb91ba, x3: 22, t: [0xd63bb91b7, -8, 0xeedb9e4f3, -7], memory: {0x400: a3, 0x440: c4, 0x480: f6, 0x4c0: ba}}
  - name: an atomic through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9c69cde10a, 0x440: b54ae30405, 0x480: 7f50314e0b, 0x4c0: 1385599a05}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ld.add [a0], a1, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      ld.add [a3], a1, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      ld.add [a5], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      ld.add [a7], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xae1cd699f, a4: 0x504e34ab8, a6: 0xb4e315082, s0: 0x59a598516, x3: 6, u: [0x59a598513, -4, 0xb4e31507f, -3], memory: {0x400: 9f, 0x440: b8, 0x480: 82, 0x4c0: 16}}
  - name: an atomic through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 70a5fba608, 0x440: e1b37b260e, 0x480: a2655acf05, 0x4c0: 1f7d647a05}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ld.add [a0], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      ld.add [a3], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      ld.add [a5], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      ld.add [a7], a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x8a6fba573, a4: 0xe267bb3e4, a6: 0x5cf5a65a5, s0: 0x57a647d22, x3: 22, u: [0x57a647d1f, -8, 0x5cf5a65a2, -7], memory: {0x400: 73, 0x440: e4, 0x480: a5, 0x4c0: 22}}
  - name: a reserved load through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 468cc7060d, 0x440: 3ccb276d0a, 0x480: 97f679a308, 0x4c0: 3774f5060b}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      lr.d [a0], ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      lr.d [a3], ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      lr.d [a5], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      lr.d [a7], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xd06c78c49, a4: 0xa6d27cb3f, a6: 0x8a379f69a, s0: 0xb06f5743a, x3: 6, t: [0xb06f57437, -4, 0x8a379f697, -3]}
  - name: a reserved load through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: f83de08805, 0x440: fa931d110c, 0x480: e9134d5405, 0x4c0: 33c72cac0d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      lr.d [a0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      lr.d [a3], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      lr.d [a5], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      lr.d [a7], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x588e03dfb, a4: 0xc111d93fd, a6: 0x5544d13ec, s0: 0xdac2cc736, x3: 22, t: [0xdac2cc733, -8, 0x5544d13e9, -7]}
  - name: a reserved load through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d627a40d03, 0x440: f38737b909, 0x480: e646563305, 0x4c0: e6f4414804}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      lr.d [a0], ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      lr.d [a3], ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      lr.d [a5], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      lr.d [a7], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x30da427d9, a4: 0x9b93787f6, a6: 0x5335646e9, s0: 0x44841f4e9, x3: 6, u: [0x44841f4e6, -4, 0x5335646e6, -3]}
  - name: a reserved load through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 954282e90a, 0x440: c15191be0f, 0x480: ec90dfda0f, 0x4c0: 19ce320a03}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      lr.d [a0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      lr.d [a3], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      lr.d [a5], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      lr.d [a7], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xae9824298, a4: 0xfbe9151c4, a6: 0xfdadf90ef, s0: 0x30a32ce1c, x3: 22, u: [0x30a32ce19, -8, 0xfdadf90ec, -7]}
  - name: a failed SC through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      sc.d x3, [a0], ->t
      add t#1, a1, ->a2
      c.movi 0, ->t
      sc.d x3, [a3], ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi 0, ->t
      sc.d x3, [a5], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi 0, ->t
      sc.d x3, [a7], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 6, t: [1, 0, 1, 0]}
  - name: a failed SC through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      sc.d x3, [a0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi 0, ->t
      sc.d x3, [a3], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi 0, ->t
      sc.d x3, [a5], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi 0, ->t
      sc.d x3, [a7], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 22, t: [1, 0, 1, 0]}
  - name: a failed SC through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      sc.d x3, [a0], ->u
      add u#1, a1, ->a2
      c.movi 0, ->u
      sc.d x3, [a3], ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi 0, ->u
      sc.d x3, [a5], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi 0, ->u
      sc.d x3, [a7], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 6, u: [1, 0, 1, 0]}
  - name: a failed SC through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      sc.d x3, [a0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi 0, ->u
      sc.d x3, [a3], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi 0, ->u
      sc.d x3, [a5], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi 0, ->u
      sc.d x3, [a7], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 22, u: [1, 0, 1, 0]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  cases:
  - name: a floating sum through T as a sum's left, at 1 to 4
    given: {a0: 0x7cc7d9010, a1: 1, a2: 3, a4: 0x59e6b1243, a6: 0xc620456d6, s0: 0x8c03ee9cd}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      fadd.fd a0, a1, ->t
      add t#1, a2, ->a3
      c.movi -2, ->t
      fadd.fd a4, a1, ->t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      fadd.fd a6, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      fadd.fd s0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x7cc7d9014, a5: 0x59e6b1247, a7: 0xc620456da, s1: 0x8c03ee9d1, x3: 6, t: [0x8c03ee9ce, -4, 0xc620456d7, -3]}
  - name: a floating sum through T as a sum's left, at 5 to 8
    given: {a0: 0xb01b2515f, a1: 1, a2: 3, a4: 0x5c247939b, a6: 0x9f144a3d6, s0: 0x70658e100}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fadd.fd a0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      fadd.fd a4, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      fadd.fd a6, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      fadd.fd s0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xb01b25163, a5: 0x5c247939f, a7: 0x9f144a3da, s1: 0x70658e104, x3: 22, t: [0x70658e101, -8, 0x9f144a3d7, -7]}
  - name: a floating sum through U as a sum's left, at 1 to 4
    given: {a0: 0xdc90adb9e, a1: 1, a2: 3, a4: 0x5dadd5d41, a6: 0x799da63ef, s0: 0x83a8c8f86}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      fadd.fd a0, a1, ->u
      add u#1, a2, ->a3
      c.movi -2, ->u
      fadd.fd a4, a1, ->u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      fadd.fd a6, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      fadd.fd s0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xdc90adba2, a5: 0x5dadd5d45, a7: 0x799da63f3, s1: 0x83a8c8f8a, x3: 6, u: [0x83a8c8f87, -4, 0x799da63f0, -3]}
  - name: a floating sum through U as a sum's left, at 5 to 8
    given: {a0: 0xaa625fce5, a1: 1, a2: 3, a4: 0xdbd9bef29, a6: 0x157842d49, s0: 0xf15a0243c}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fadd.fd a0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      fadd.fd a4, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      fadd.fd a6, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      fadd.fd s0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xaa625fce9, a5: 0xdbd9bef2d, a7: 0x157842d4d, s1: 0xf15a02440, x3: 22, u: [0xf15a0243d, -8, 0x157842d4a, -7]}
  - name: a floating quotient through T as a sum's left, at 1 to 4
    given: {a0: 0x69a07342a, a1: 0x3ff0000000000000, a2: 3, a4: 0xe8046d7c3, a6: 0x388b0b7ce, s0: 0xab34c103e}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      fdiv.fd a0, a1, ->t
      add t#1, a2, ->a3
      c.movi -2, ->t
      fdiv.fd a4, a1, ->t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      fdiv.fd a6, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -4, ->t
      fdiv.fd s0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x69a07342d, a5: 0xe8046d7c6, a7: 0x388b0b7d1, s1: 0xab34c1041, x3: 6, t: [0xab34c103e, -4, 0x388b0b7ce, -3]}
  - name: a floating quotient through T as a sum's left, at 5 to 8
    given: {a0: 0x626a3cef1, a1: 0x3ff0000000000000, a2: 3, a4: 0x1f6c5d488, a6: 0xc277376bd, s0: 0xfa7cf1f00}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fdiv.fd a0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a3
      c.movi -6, ->t
      fdiv.fd a4, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -7, ->t
      fdiv.fd a6, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->a7
      c.movi -8, ->t
      fdiv.fd s0, a1, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0x626a3cef4, a5: 0x1f6c5d48b, a7: 0xc277376c0, s1: 0xfa7cf1f03, x3: 22, t: [0xfa7cf1f00, -8, 0xc277376bd, -7]}
  - name: a floating quotient through U as a sum's left, at 1 to 4
    given: {a0: 0xaacd3c727, a1: 0x3ff0000000000000, a2: 3, a4: 0x3394493c7, a6: 0x23dd91fb7, s0: 0x17e0bb796}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      fdiv.fd a0, a1, ->u
      add u#1, a2, ->a3
      c.movi -2, ->u
      fdiv.fd a4, a1, ->u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      fdiv.fd a6, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -4, ->u
      fdiv.fd s0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xaacd3c72a, a5: 0x3394493ca, a7: 0x23dd91fba, s1: 0x17e0bb799, x3: 6, u: [0x17e0bb796, -4, 0x23dd91fb7, -3]}
  - name: a floating quotient through U as a sum's left, at 5 to 8
    given: {a0: 0xbb08e21a7, a1: 0x3ff0000000000000, a2: 3, a4: 0x90c3d13fa, a6: 0x60e49fdda, s0: 0xf59b0bec4}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fdiv.fd a0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a3
      c.movi -6, ->u
      fdiv.fd a4, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -7, ->u
      fdiv.fd a6, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->a7
      c.movi -8, ->u
      fdiv.fd s0, a1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xbb08e21aa, a5: 0x90c3d13fd, a7: 0x60e49fddd, s1: 0xf59b0bec7, x3: 22, u: [0xf59b0bec4, -8, 0x60e49fdda, -7]}
  - name: a conversion through T as a sum's left, at 1 to 4
    given: {a0: 0x42105c89ff340000, a1: 3, a3: 0x4220b3aa704c0000, a5: 0x422bc0ba4b8a0000, a7: 0x421a089bb6e00000}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      fcvtz.fd2sd a0, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      fcvtz.fd2sd a3, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      fcvtz.fd2sd a5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      fcvtz.fd2sd a7, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x417227fd0, a4: 0x859d53829, a6: 0xde05d25c8, s0: 0x68226edbb, x3: 6, t: [0x68226edb8, -4, 0xde05d25c5, -3]}
  - name: a conversion through T as a sum's left, at 5 to 8
    given: {a0: 0x4223bc8ada620000, a1: 3, a3: 0x42290542c08e0000, a5: 0x42224a6f58380000, a7: 0x422c5b134f7a0000}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fcvtz.fd2sd a0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      fcvtz.fd2sd a3, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      fcvtz.fd2sd a5, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      fcvtz.fd2sd a7, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x9de456d34, a4: 0xc82a1604a, a6: 0x92537ac1f, s0: 0xe2d89a7c0, x3: 22, t: [0xe2d89a7bd, -8, 0x92537ac1c, -7]}
  - name: a conversion through U as a sum's left, at 1 to 4
    given: {a0: 0x4223b21f2b400000, a1: 3, a3: 0x42127db97d4c0000, a5: 0x4217c7ca67ec0000, a7: 0x421ce6063ce40000}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      fcvtz.fd2sd a0, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      fcvtz.fd2sd a3, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      fcvtz.fd2sd a5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      fcvtz.fd2sd a7, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x9d90f95a3, a4: 0x49f6e5f56, a6: 0x5f1f299fe, s0: 0x739818f3c, x3: 6, u: [0x739818f39, -4, 0x5f1f299fb, -3]}
  - name: a conversion through U as a sum's left, at 5 to 8
    given: {a0: 0x420182c2c4b80000, a1: 3, a3: 0x420b68e4a8f80000, a5: 0x422f727d29420000, a7: 0x4226cc3a29be0000}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fcvtz.fd2sd a0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      fcvtz.fd2sd a3, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      fcvtz.fd2sd a5, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      fcvtz.fd2sd a7, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x23058589a, a4: 0x36d1c9522, a6: 0xfb93e94a4, s0: 0xb661d14e2, x3: 22, u: [0xb661d14df, -8, 0xfb93e94a1, -7]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  given: {a1: 3}
  cases:
  - name: a system register through T as a sum's left, at 1 to 4
    given: {a0: 0x7fcded493, a3: 0x4128dd365, a5: 0x1d9a3d8dd, a7: 0x8b4e9da81}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -4, ->t
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x7fcded496, a4: 0x4128dd368, a6: 0x1d9a3d8e0, s0: 0x8b4e9da84, x3: 6, t: [0x8b4e9da81, -4, 0x1d9a3d8dd, -3]}
  - name: a system register through T as a sum's left, at 5 to 8
    given: {a0: 0xea525f399, a3: 0x7c05fffb3, a5: 0x2c6fbc287, a7: 0x88442b203}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -7, ->t
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a6
      c.movi -8, ->t
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xea525f39c, a4: 0x7c05fffb6, a6: 0x2c6fbc28a, s0: 0x88442b206, x3: 22, t: [0x88442b203, -8, 0x2c6fbc287, -7]}
  - name: a system register through U as a sum's left, at 1 to 4
    given: {a0: 0xf7690860a, a3: 0x74c807ce8, a5: 0x4fe3492d2, a7: 0x11ee31ae1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -4, ->u
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xf7690860d, a4: 0x74c807ceb, a6: 0x4fe3492d5, s0: 0x11ee31ae4, x3: 6, u: [0x11ee31ae1, -4, 0x4fe3492d2, -3]}
  - name: a system register through U as a sum's left, at 5 to 8
    given: {a0: 0x83f77a474, a3: 0xa0ea1d14d, a5: 0x210270e90, a7: 0x2aa3c29bf}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -7, ->u
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a6
      c.movi -8, ->u
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0x83f77a477, a4: 0xa0ea1d150, a6: 0x210270e93, s0: 0x2aa3c29c2, x3: 22, u: [0x2aa3c29bf, -8, 0x210270e90, -7]}
