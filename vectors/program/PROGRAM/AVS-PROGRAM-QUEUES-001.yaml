id: AVS-PROGRAM-QUEUES-001
summary: "PROGRAM: read after push, waiting pushes"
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
  - name: a sum through T as a false predicate, at 1 to 4
    given: {a0: -5, a1: 0xfff1, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      csel t#1, a1, a2, ->a3
      c.movi -2, ->t
      addi a0, 5, ->t
      c.movi -10, ->t
      csel t#2, a1, a2, ->a4
      c.movi -3, ->t
      addi a0, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel t#3, a1, a2, ->a5
      c.movi -4, ->t
      addi a0, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel t#4, a1, a2, ->a6
      C.BSTOP
    expect: {a3: 3, a4: 3, a5: 3, a6: 3, t: [-12, -11, -10, 0]}
  - name: a sum through U as a false predicate, at 1 to 4
    given: {a0: -5, a1: 0xfff1, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      csel u#1, a1, a2, ->a3
      c.movi -2, ->u
      addi a0, 5, ->u
      c.movi -10, ->u
      csel u#2, a1, a2, ->a4
      c.movi -3, ->u
      addi a0, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel u#3, a1, a2, ->a5
      c.movi -4, ->u
      addi a0, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel u#4, a1, a2, ->a6
      C.BSTOP
    expect: {a3: 3, a4: 3, a5: 3, a6: 3, u: [-12, -11, -10, 0]}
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
  - name: a product through T as a false predicate, at 1 to 4
    given: {a0: 3, a1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul zero, a0, ->t
      csel t#1, a1, a0, ->a2
      c.movi -2, ->t
      mul zero, a0, ->t
      c.movi -10, ->t
      csel t#2, a1, a0, ->a3
      c.movi -3, ->t
      mul zero, a0, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel t#3, a1, a0, ->a4
      c.movi -4, ->t
      mul zero, a0, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel t#4, a1, a0, ->a5
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a5: 3, t: [-12, -11, -10, 0]}
  - name: a product through U as a false predicate, at 1 to 4
    given: {a0: 3, a1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul zero, a0, ->u
      csel u#1, a1, a0, ->a2
      c.movi -2, ->u
      mul zero, a0, ->u
      c.movi -10, ->u
      csel u#2, a1, a0, ->a3
      c.movi -3, ->u
      mul zero, a0, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel u#3, a1, a0, ->a4
      c.movi -4, ->u
      mul zero, a0, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel u#4, a1, a0, ->a5
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a5: 3, u: [-12, -11, -10, 0]}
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
  - name: a quotient through T as a false predicate, at 1 to 4
    given: {a0: 1, a1: 3, a2: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      csel t#1, a2, a1, ->a3
      c.movi -2, ->t
      div a0, a1, ->t
      c.movi -10, ->t
      csel t#2, a2, a1, ->a4
      c.movi -3, ->t
      div a0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel t#3, a2, a1, ->a5
      c.movi -4, ->t
      div a0, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel t#4, a2, a1, ->a6
      C.BSTOP
    expect: {a3: 3, a4: 3, a5: 3, a6: 3, t: [-12, -11, -10, 0]}
  - name: a quotient through U as a false predicate, at 1 to 4
    given: {a0: 1, a1: 3, a2: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      csel u#1, a2, a1, ->a3
      c.movi -2, ->u
      div a0, a1, ->u
      c.movi -10, ->u
      csel u#2, a2, a1, ->a4
      c.movi -3, ->u
      div a0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel u#3, a2, a1, ->a5
      c.movi -4, ->u
      div a0, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel u#4, a2, a1, ->a6
      C.BSTOP
    expect: {a3: 3, a4: 3, a5: 3, a6: 3, u: [-12, -11, -10, 0]}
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
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b06307fa0c, 0x440: bf76c4a10d, 0x480: 3da8dde304, 0x4c0: 4ca6db8708}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#3, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#3, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, t#2, ->s0
      C.BSTOP
    expect: {a2: 0xfffffff305f89c53, a4: 0xfffffff25e3b8944, a6: 0xfffffffb1c2257c6, s0: 0xfffffff7782459b7, x3: 17, t: [-10, 0x887dba64c, -8, -11]}
  - name: a load through U as a sum's right, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 07b7c97502, 0x440: 90a5d99b02, 0x480: 6530ffb006, 0x4c0: de3a5a4c06}}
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
    expect: {a2: 0xfffffffd8a3648fc, a4: 0xfffffffd64265a73, a6: 0xfffffff94f00cf9e, s0: 0xfffffff9b3a5c525, u: [-12, -11, -10, 0x64c5a3ade]}
  - name: a load through U as a sum's right, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: cbfdadf601, 0x440: 7aa3a3f203, 0x480: 76aabacf08, 0x4c0: 657561f007}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#3, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#4, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, u#3, ->a6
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
    expect: {a2: 0xfffffffe09520238, a4: 0xfffffffc0d5c5c89, a6: 0xfffffff73045558d, s0: 0xfffffff80f9e8a9e, x3: 15, u: [0x7f0617565, -8, -11, -10]}
  - name: a load through T as a shifted value, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: acfd4bbb0a, 0x440: 94f9243b09, 0x480: bdbc696a06, 0x4c0: a74c50140c}}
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
    expect: {a2: 0x55da5fed60, a4: 0x49d927cca0, a6: 0x33534de5e8, s0: 0x60a2826538, t: [-12, -11, -10, 0xc14504ca7]}
  - name: a load through T as a shifted value, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 132015d807, 0x440: 0ebc110f07, 0x480: 737e23ac0e, 0x4c0: 09caaf9303}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#3, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#1, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll t#1, a1, ->a6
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
    expect: {a2: 0x3ec0a90098, a4: 0x38788de070, a6: 0x75611bf398, s0: 0x1c9d7e5048, x3: 20, t: [0x393afca09, -8, 0xeac237e73, -7]}
  - name: a load through U as a shifted value, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b4612f4006, 0x440: c103d0550b, 0x480: bff9df830a, 0x4c0: be49db9a0e}}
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
    expect: {a2: 0x32017b0da0, a4: 0x5aae801e08, a6: 0x541effcdf8, s0: 0x74d6da4df0, u: [-12, -11, -10, 0xe9adb49be]}
  - name: a load through U as a shifted value, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6cfdd4a60b, 0x440: 39648fa60f, 0x480: 76c0d0f705, 0x4c0: f98f67ba01}}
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
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#4, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#3, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll u#3, a1, ->s0
      C.BSTOP
    expect: {a2: 0x5d36a7eb60, a4: 0x7d347b21c8, a6: 0x2fbe8603b0, s0: 0xdd33c7fc8, x3: 12, u: [-11, -10, 0x1ba678ff9, -8]}
  - name: a load through T as a shift amount, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 02, 0x440: 06, 0x480: 04, 0x4c0: 03}}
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
    expect: {a2: 12, a4: 0xc0, a6: 48, s0: 24, t: [0, 0, 0, 3]}
  - name: a load through T as a shift amount, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 05, 0x440: 02, 0x480: 02, 0x4c0: 04}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#2, ->a2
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
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#3, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 96, a4: 12, a6: 12, s0: 48, x3: 14, t: [0, 0, 0, 4]}
  - name: a load through U as a shift amount, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 03, 0x440: 03, 0x480: 05, 0x4c0: 03}}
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
    expect: {a2: 24, a4: 24, a6: 96, s0: 24, u: [0, 0, 0, 3]}
  - name: a load through U as a shift amount, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 02, 0x440: 03, 0x480: 03, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#2, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#2, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, u#1, ->a6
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
    expect: {a2: 12, a4: 24, a6: 24, s0: 96, x3: 20, u: [5, 0, 3, 0]}
  - name: a load through T as a bit field's source, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 254ce46604, 0x440: 1c44e4520e, 0x480: df75ac7303, 0x4c0: 256b436104}}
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
    expect: {a1: 0x466e44c25, a3: 0xe52e4441c, a5: 0x373ac75df, a7: 0x461436b25, t: [-12, -11, -10, 0x461436b25]}
  - name: a load through T as a bit field's source, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 7a1faf0b0b, 0x440: f9deafe80c, 0x480: b43b36db05, 0x4c0: 2ab6f0e90d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#1, 0, 48, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#4, 0, 48, ->a3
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
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu t#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0xb0baf1f7a, a3: 0xce8afdef9, a5: 0x5db363bb4, a7: 0xde9f0b62a, x3: 15, t: [-12, -11, -10, 0xde9f0b62a]}
  - name: a load through U as a bit field's source, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 71103a8508, 0x440: b164e92905, 0x480: 67d525e10b, 0x4c0: dc3a50e50f}}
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
    expect: {a1: 0x8853a1071, a3: 0x529e964b1, a5: 0xbe125d567, a7: 0xfe5503adc, u: [-12, -11, -10, 0xfe5503adc]}
  - name: a load through U as a bit field's source, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 87fc8c170a, 0x440: ef80ed300c, 0x480: c117aa5b0e, 0x4c0: 541098d70b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#2, 0, 48, ->a1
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
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#4, 0, 48, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu u#4, 0, 48, ->a7
      C.BSTOP
    expect: {a1: 0xa178cfc87, a3: 0xc30ed80ef, a5: 0xe5baa17c1, a7: 0xbd7981054, x3: 13, u: [-12, -11, -10, 0xbd7981054]}
  - name: a load through T as a predicate, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 07, 0x440: 07, 0x480: 03, 0x4c0: 02}}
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
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, t: [0, 0, 0, 2]}
  - name: a load through T as a predicate, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 05, 0x440: 03, 0x480: 06, 0x4c0: 02}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#3, a1, zero, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#4, a1, zero, ->a4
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
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 13, t: [0, 0, 0, 2]}
  - name: a load through U as a predicate, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 02, 0x440: 03, 0x480: 03, 0x4c0: 06}}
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
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, u: [0, 0, 0, 6]}
  - name: a load through U as a predicate, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 05, 0x480: 05, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#3, a1, zero, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#1, a1, zero, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#3, a1, zero, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#3, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 16, u: [0, 0, 7, 0]}
  - name: a load through T as a false predicate, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      csel t#1, a1, a2, ->a3
      c.movi -2, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      csel t#2, a1, a2, ->a5
      c.movi -3, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel t#3, a1, a2, ->a7
      c.movi -4, ->t
      ldi [s0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel t#4, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, t: [-12, -11, -10, 0]}
  - name: a load through T as a false predicate, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#2, a1, a2, ->a3
      c.movi -6, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#4, a1, a2, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#2, a1, a2, ->a7
      c.movi -8, ->t
      ldi [s0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel t#1, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, x3: 17, t: [0, -8, -10, 0]}
  - name: a load through U as a false predicate, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      csel u#1, a1, a2, ->a3
      c.movi -2, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      csel u#2, a1, a2, ->a5
      c.movi -3, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel u#3, a1, a2, ->a7
      c.movi -4, ->u
      ldi [s0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel u#4, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, u: [-12, -11, -10, 0]}
  - name: a load through U as a false predicate, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      csel u#4, a1, a2, ->a3
      c.movi -6, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#3, a1, a2, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#4, a1, a2, ->a7
      c.movi -8, ->u
      ldi [s0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel u#4, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, x3: 11, u: [-12, -11, -10, 0]}
  - name: a load through T as a true choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6734af5b02, 0x440: 22c3d2680b, 0x480: 433b42290e, 0x4c0: 9b77df0304}}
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
    expect: {a2: 0x25baf3467, a4: 0xb68d2c322, a6: 0xe29423b43, s0: 0x403df779b, t: [-12, -11, -10, 0x403df779b]}
  - name: a load through T as a true choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: a18982a90f, 0x440: 2804542f06, 0x480: ebc30dcd04, 0x4c0: 39ca9b2008}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#2, zero, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#1, zero, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#3, zero, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, t#4, zero, ->s0
      C.BSTOP
    expect: {a2: 0xfa98289a1, a4: 0x62f540428, a6: 0x4cd0dc3eb, s0: 0x8209bca39, x3: 16, t: [-12, -11, -10, 0x8209bca39]}
  - name: a load through U as a true choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2fb1446802, 0x440: e960a8c00f, 0x480: 96a97cf005, 0x4c0: 153009580e}}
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
    expect: {a2: 0x26844b12f, a4: 0xfc0a860e9, a6: 0x5f07ca996, s0: 0xe58093015, u: [-12, -11, -10, 0xe58093015]}
  - name: a load through U as a true choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: af1862580a, 0x440: 5e769d3c0c, 0x480: e4f9d14302, 0x4c0: 8dd7fb9606}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#2, zero, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#1, zero, ->a4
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
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, u#3, zero, ->s0
      C.BSTOP
    expect: {a2: 0xa586218af, a4: 0xc3c9d765e, a6: 0x243d1f9e4, s0: 0x696fbd78d, x3: 18, u: [-11, -10, 0x696fbd78d, -8]}
  - name: a load through T as a false choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9f7a892f08, 0x440: fbd20a8604, 0x480: 4fe3f72809, 0x4c0: 0db76c760a}}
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
    expect: {a2: 0x82f897a9f, a4: 0x4860ad2fb, a6: 0x928f7e34f, s0: 0xa766cb70d, t: [-12, -11, -10, 0xa766cb70d]}
  - name: a load through T as a false choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9e12956503, 0x440: 2362358d0b, 0x480: 1b1d2e560d, 0x4c0: 45aebf0901}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, t#2, ->a2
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
    expect: {a2: 0x36595129e, a4: 0xb8d356223, a6: 0xd562e1d1b, s0: 0x109bfae45, x3: 18, t: [0x109bfae45, -8, -10, 0xd562e1d1b]}
  - name: a load through U as a false choice, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fec4d2ab0d, 0x440: 2ad775580d, 0x480: c91190400d, 0x4c0: e7d225e705}}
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
    expect: {a2: 0xdabd2c4fe, a4: 0xd5875d72a, a6: 0xd409011c9, s0: 0x5e725d2e7, u: [-12, -11, -10, 0x5e725d2e7]}
  - name: a load through U as a false choice, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b7ac04ad09, 0x440: 6fd8e01e09, 0x480: ca7423f709, 0x4c0: 0ae4b79b0c}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#2, ->a4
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
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x9ad04acb7, a4: 0x91ee0d86f, a6: 0x9f72374ca, s0: 0xc9bb7e40a, x3: 17, u: [-12, -11, -10, 0xc9bb7e40a]}
  - name: a load through T as a comparison's left, at 1 to 4
    given: {a0: 0x400, a1: 0x5b0b11624, a3: 0x440, a4: 0x9c0475471, a6: 0x480, a7: 0xdec4d1d10, s1: 0x4c0, s2: 0x31bee3ab8, memory: {0x400: 2416b1b005, 0x440: 715447c009, 0x480: 101d4dec0d, 0x4c0: b83aee1b03}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0x31bee3ab8]}
  - name: a load through T as a comparison's left, at 5 to 8
    given: {a0: 0x400, a1: 0x35bbcad2d, a3: 0x440, a4: 0x69125c6f1, a6: 0x480, a7: 0x76a8bbe40, s1: 0x4c0, s2: 0xc5cadf042, memory: {0x400: 2dadbc5b03, 0x440: f1c6259106, 0x480: 40be8b6a07, 0x4c0: 42f0ad5c0c}}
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
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq t#2, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 15, t: [-10, 0xc5cadf042, -8, -10]}
  - name: a load through U as a comparison's left, at 1 to 4
    given: {a0: 0x400, a1: 0xff433bdd9, a3: 0x440, a4: 0x6ee83bf99, a6: 0x480, a7: 0x94a18ae27, s1: 0x4c0, s2: 0x1729c2b9d, memory: {0x400: d9bd33f40f, 0x440: 99bf83ee06, 0x480: 27ae184a09, 0x4c0: 9d2b9c7201}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0x1729c2b9d]}
  - name: a load through U as a comparison's left, at 5 to 8
    given: {a0: 0x400, a1: 0x262e259c7, a3: 0x440, a4: 0xd180b2df1, a6: 0x480, a7: 0xb36ecbf46, s1: 0x4c0, s2: 0x2095dd0eb, memory: {0x400: c759e26202, 0x440: f12d0b180d, 0x480: 46bfec360b, 0x4c0: ebd05d0902}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#1, a1, ->a2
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
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#4, a7, ->s0
      c.movi -8, ->u
      ldi [s1, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq u#3, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 15, u: [-11, -10, 0x2095dd0eb, -8]}
  - name: a load through T as a comparison's right, at 1 to 4
    given: {a0: 0x400, a1: 0xfe515efbf, a3: 0x440, a4: 0x84329cf7e, a6: 0x480, a7: 0x31aaada86, s1: 0x4c0, s2: 0x31ab33ec2, memory: {0x400: bfef15e50f, 0x440: 7ecf294308, 0x480: 86daaa1a03, 0x4c0: c23eb31a03}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0x31ab33ec2]}
  - name: a load through T as a comparison's right, at 5 to 8
    given: {a0: 0x400, a1: 0x9c78da761, a3: 0x440, a4: 0x4a30b454a, a6: 0x480, a7: 0xa4b85be31, s1: 0x4c0, s2: 0xd7484fecc, memory: {0x400: 61a78dc709, 0x440: 4a450ba304, 0x480: 31be854b0a, 0x4c0: ccfe84740d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a1, t#2, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a4, t#1, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, t#3, ->s0
      c.movi -8, ->t
      ldi [s1, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, t#3, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 17, t: [-11, -10, 0xd7484fecc, -8]}
  - name: a load through U as a comparison's right, at 1 to 4
    given: {a0: 0x400, a1: 0x13953e5fd, a3: 0x440, a4: 0x9bce872e6, a6: 0x480, a7: 0xdcbe19db2, s1: 0x4c0, s2: 0x695688893, memory: {0x400: fde5533901, 0x440: e672e8bc09, 0x480: b29de1cb0d, 0x4c0: 9388689506}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0x695688893]}
  - name: a load through U as a comparison's right, at 5 to 8
    given: {a0: 0x400, a1: 0x173a67623, a3: 0x440, a4: 0x4e4afe1f0, a6: 0x480, a7: 0x3aec15c17, s1: 0x4c0, s2: 0xb9da23902, memory: {0x400: 2376a67301, 0x440: f0e1afe404, 0x480: 175cc1ae03, 0x4c0: 0239a29d0b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a1, u#1, ->a2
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
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, u#2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 18, u: [-10, 0xb9da23902, -8, -10]}
  - name: a load through T as a multiplicand, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 87e413ba0c, 0x440: 24636d5d09, 0x480: 56a0398b07, 0x4c0: 73c158950e}}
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
    expect: {a2: 0x262e3bad95, a4: 0x1c1848296c, a6: 0x16a1ace102, s0: 0x2bc00a4459, t: [-12, -11, -10, 0xe9558c173]}
  - name: a load through T as a multiplicand, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: eec564c10e, 0x440: d07367bb0a, 0x480: 962b6e960e, 0x4c0: 2af36aa705}}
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#2, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#3, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x2c442e51ca, a4: 0x2032365b70, a6: 0x2bc34a82c2, s0: 0x10f640d97e, x3: 13, t: [-12, -11, -10, 0x5a76af32a]}
  - name: a load through U as a multiplicand, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bc8ad86503, 0x440: 0846362808, 0x480: b86fa19a08, 0x4c0: e3a6f8500c}}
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
    expect: {a2: 0xa3189a034, a4: 0x1878a2d218, a6: 0x19cfe44f28, s0: 0x24f2e9f4a9, u: [-12, -11, -10, 0xc50f8a6e3]}
  - name: a load through U as a multiplicand, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 755b390506, 0x440: 4e1b927902, 0x480: c57b600005, 0x4c0: 25308fe608}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#1, a1, ->a2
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
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#4, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x120fac125f, a4: 0x76cb651ea, a6: 0xf0121734f, s0: 0x1ab3ad906f, x3: 14, u: [-12, -11, -10, 0x8e68f3025]}
  - name: a load through T as a multiplier, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: a872204c05, 0x440: 38c6951e0c, 0x480: d9d77c2c0f, 0x4c0: 357d745504}}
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
    expect: {a2: 0xfe46157f8, a4: 0x245bc152a8, a6: 0x2d8576878b, s0: 0xd005d779f, t: [-12, -11, -10, 0x455747d35]}
  - name: a load through T as a multiplier, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8573682407, 0x440: e05519d202, 0x480: 2665a2b404, 0x4c0: 313b0c4106}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#1, ->a2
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, t#2, ->s0
      C.BSTOP
    expect: {a2: 0x156d395a8f, a4: 0x8764c01a0, a6: 0xe1de72f72, s0: 0x12c324b193, x3: 19, t: [-10, 0x6410c3b31, -8, 0x4b4a26526]}
  - name: a load through U as a multiplier, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9cd159c407, 0x440: 85b76a0e01, 0x480: b4aa2c8d0c, 0x4c0: 1b3c958c03}}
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
    expect: {a2: 0x174d0d74d4, a4: 0x32b40268f, a6: 0x25a786001c, s0: 0xaa5bfb451, u: [-12, -11, -10, 0x38c953c1b]}
  - name: a load through U as a multiplier, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 58f54bb10c, 0x440: 30d9fae50f, 0x480: 0ba7182f0f, 0x4c0: 62ce1a5108}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, u#3, ->a2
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
    expect: {a2: 0x2613e3e008, a4: 0x2fb1f08b90, a6: 0x2d8d49f521, s0: 0x18f3506b26, x3: 17, u: [0x8511ace62, -8, -10, 0xf2f18a70b]}
  - name: a load through T as an addend, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9ea4ac4001, 0x440: 8b8e94b00d, 0x480: dfb5e90f02, 0x4c0: b352035c0f}}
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
    expect: {a2: 0x140aca4a7, a4: 0xdb0948e94, a6: 0x20fe9b5e8, s0: 0xf5c0352bc, t: [-12, -11, -10, 0xf5c0352b3]}
  - name: a load through T as an addend, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b491ce3f03, 0x440: 5beac15206, 0x480: dd04414c03, 0x4c0: b895b85905}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, t#2, ->a2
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
    expect: {a2: 0x33fce91bd, a4: 0x652c1ea64, a6: 0x34c4104e6, s0: 0x559b895c1, x3: 18, t: [0x559b895b8, -8, -10, 0x34c4104dd]}
  - name: a load through U as an addend, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9cc0e52f0d, 0x440: 86d3c37909, 0x480: af28363b07, 0x4c0: e2408c5b08}}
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
    expect: {a2: 0xd2fe5c0a5, a4: 0x979c3d38f, a6: 0x73b3628b8, s0: 0x85b8c40eb, u: [-12, -11, -10, 0x85b8c40e2]}
  - name: a load through U as an addend, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 500ccfa50a, 0x440: 67bd8eea02, 0x480: 4cd38a0c0e, 0x4c0: f99ae7210b}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#3, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#2, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#3, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, u#3, ->s0
      C.BSTOP
    expect: {a2: 0xaa5cf0c59, a4: 0x2ea8ebd70, a6: 0xe0c8ad355, s0: 0xb21e79b02, x3: 15, u: [-11, -10, 0xb21e79af9, -8]}
  - name: a load through T as a dividend, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8e0fb4190b, 0x440: 06e7b32504, 0x480: e1cfe4450b, 0x4c0: be1ab5010d}}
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
    expect: {a2: 0x9ad4, a4: 0x2034, a6: 0xf224, s0: 0x3fc6, t: [-12, -11, -10, 0xd01b51abe]}
  - name: a load through T as a dividend, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 161a99eb07, 0x440: f6dcbf6805, 0x480: a481175b08, 0x4c0: 6c42c86204}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem t#3, a1, ->a2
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
    expect: {a2: 0xeef7, a4: 0x4f5, a6: 0xdf50, s0: 0x1002, x3: 17, t: [0x462c8426c, -8, -10, 0x85b1781a4]}
  - name: a load through U as a dividend, at 1 to 4
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8edbd20102, 0x440: 08124b3602, 0x480: 3587fd2a07, 0x4c0: 6fd235bc05}}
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
    expect: {a2: 0xf89e, a4: 0x425c, a6: 0x125c, s0: 0xde94, u: [-12, -11, -10, 0x5bc35d26f]}
  - name: a load through U as a dividend, at 5 to 8
    given: {a0: 0x400, a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 30f6f3d103, 0x440: 463d19be0e, 0x480: 936c336f0a, 0x4c0: d2a0d63b02}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#3, a1, ->a2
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
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#3, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem u#2, a1, ->s0
      C.BSTOP
    expect: {a2: 0x46d3, a4: 0x6db0, a6: 0xf9b4, s0: 0x245a, x3: 15, u: [-10, 0x23bd6a0d2, -8, -11]}
  - name: a load through T as a divisor, at 1 to 4
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e9a68be608, 0x440: 545a916c02, 0x480: 0e24863101, 0x4c0: 66df21ff0d}}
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
    expect: {a2: 0xfffffffffffff19f, a4: 0xffffffffffffcb33, a6: 0xffffffffffff94c0, s0: 0xfffffffffffff6db, t: [-12, -11, -10, 0xdff21df66]}
  - name: a load through T as a divisor, at 5 to 8
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 5075aac103, 0x440: 2ff5fdfe02, 0x480: fa8d6b850f, 0x4c0: 4fadf8f20f}}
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
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, t#4, ->a6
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
    expect: {a2: 0xffffffffffffddee, a4: 0xffffffffffffd547, a6: 0xfffffffffffff7c1, s0: 0xfffffffffffff7fa, x3: 14, t: [0xff2f8ad4f, -8, -12, -11]}
  - name: a load through U as a divisor, at 1 to 4
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 41bba53201, 0x440: dbbf121808, 0x480: e2caeb3307, 0x4c0: 7433eb0d0b}}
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
    expect: {a2: 0xffffffffffff9525, a4: 0xfffffffffffff030, a6: 0xffffffffffffee3b, s0: 0xfffffffffffff46c, u: [-12, -11, -10, 0xb0deb3374]}
  - name: a load through U as a divisor, at 5 to 8
    given: {a0: 0x400, a1: 0xffff7fffffffffb3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 4488c8830d, 0x440: 135352f303, 0x480: 1ef70b4405, 0x4c0: 79779e120d}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#1, ->a4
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
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0xfffffffffffff688, a4: 0xffffffffffffdf9a, a6: 0xffffffffffffe7b2, s0: 0xfffffffffffff636, x3: 18, u: [-12, -11, -10, 0xd129e7779]}
  - name: a load through T as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: dfae, 0x441: 04, 0x480: a5f0, 0x4c0: 8004, 0x500: 0ba2, 0x541: 05, 0x580: 57a7, 0x5c0: 8005}}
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
    expect: {a1: 0xaedf, a3: 0xf0a5, a5: 0xa20b, a7: 0xa757, t: [-12, -11, -10, 0x580]}
  - name: a load through T as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: a1b5, 0x441: 04, 0x480: f96c, 0x4c0: 8004, 0x500: db3d, 0x541: 05, 0x580: 497b, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#3, 0], ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#2, 0], ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [t#3, 0], ->a5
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
    expect: {a1: 0xb5a1, a3: 0x6cf9, a5: 0x3ddb, a7: 0x7b49, x3: 17, t: [0x580, -8, -11, -10]}
  - name: a load through U as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: bb99, 0x441: 04, 0x480: 6740, 0x4c0: 8004, 0x500: 7968, 0x541: 05, 0x580: 6f68, 0x5c0: 8005}}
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
    expect: {a1: 0x99bb, a3: 0x4067, a5: 0x6879, a7: 0x686f, u: [-12, -11, -10, 0x580]}
  - name: a load through U as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: 9345, 0x441: 04, 0x480: 7fd4, 0x4c0: 8004, 0x500: 85de, 0x541: 05, 0x580: dd30, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#3, 0], ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#2, 0], ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [u#4, 0], ->a5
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
    expect: {a1: 0x4593, a3: 0xd47f, a5: 0xde85, a7: 0x30dd, x3: 16, u: [0x580, -8, -12, -11]}
  - name: a load through T as a load's index, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 07, 0x440: 41b1f7af8d811187, 0x480: 02, 0x4c0: 2f77931b471bfbbb, 0x500: 06, 0x540: fd01ff8f638dc1d3, 0x580: 05, 0x5c0: 31c36faf277d55e9}}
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
    expect: {a2: 0x87, a5: 0x93, s0: 0xc1, s3: 125, t: [0, 0, 0, 5]}
  - name: a load through T as a load's index, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: 251fb1b91367751d, 0x480: 05, 0x4c0: 8fd5e985ebd3d76d, 0x500: 04, 0x540: 754fe5bb7d11715b, 0x580: 02, 0x5c0: 45a5557d4bf3736f}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a1, t#1], ->a2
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
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, t#3], ->s3
      C.BSTOP
    expect: {a2: 19, a5: 0xd3, s0: 125, s3: 85, x3: 17, t: [0, 0, 2, 0]}
  - name: a load through U as a load's index, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 03, 0x440: dd2dc7e1851de3f5, 0x480: 02, 0x4c0: 7d752799019d5d5b, 0x500: 05, 0x540: 895f15d93f8b6ff9, 0x580: 07, 0x5c0: 2f354fc1fb0f1fc7}}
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
    expect: {a2: 0xe1, a5: 39, s0: 0x8b, s3: 0xc7, u: [0, 0, 0, 7]}
  - name: a load through U as a load's index, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: 310391c7fb7fa9e7, 0x480: 07, 0x4c0: e1f72f5fdda70fdb, 0x500: 02, 0x540: 6d8f8b39c9c929a3, 0x580: 02, 0x5c0: f5dd273779715bc9}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a1, u#3], ->a2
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, u#1], ->s0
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
    expect: {a2: 0xfb, a5: 0xdb, s0: 0x8b, s3: 39, x3: 18, u: [2, 0, 2, 0]}
  - name: a load through T as a store's data, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 0a04bdd30f, 0x480: 61a08a570c, 0x500: 91171c0e09, 0x580: 9b9e52f402}}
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
    expect: {t: [-12, -11, -10, 0x2f4529e9b], memory: {0x440: 0a04bdd30f, 0x4c0: 61a08a570c, 0x540: 91171c0e09, 0x5c0: 9b9e52f402}}
  - name: a load through T as a store's data, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: a9b0fb870d, 0x480: 7506668707, 0x500: 651902af0a, 0x580: f93d8b2e04}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#2, [a1, 0]
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#4, [a3, 0]
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#3, [a5, 0]
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi t#3, [a7, 0]
      C.BSTOP
    expect: {x3: 14, t: [-11, -10, 0x42e8b3df9, -8], memory: {0x440: a9b0fb870d, 0x4c0: 7506668707, 0x540: 651902af0a, 0x5c0: f93d8b2e04}}
  - name: a load through U as a store's data, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 6b1d2ae707, 0x480: adffb2cc02, 0x500: f9a09bdc0b, 0x580: dc3bae8b04}}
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
    expect: {u: [-12, -11, -10, 0x48bae3bdc], memory: {0x440: 6b1d2ae707, 0x4c0: adffb2cc02, 0x540: f9a09bdc0b, 0x5c0: dc3bae8b04}}
  - name: a load through U as a store's data, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 4e816ab00e, 0x480: a910b6b604, 0x500: 1e8884cf05, 0x580: cc6a7a5807}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#1, [a1, 0]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#2, [a3, 0]
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi u#3, [a5, 0]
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
    expect: {x3: 19, u: [0x7587a6acc, -8, -11, -10], memory: {0x440: 4e816ab00e, 0x4c0: a910b6b604, 0x540: 1e8884cf05, 0x5c0: cc6a7a5807}}
  - name: a load through T as a pair's second data, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 8464ac9e09, 0x480: 3b3259440c, 0x500: 8b7efc3b05, 0x580: c9cf863302}}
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
    expect: {t: [-12, -11, -10, 0x23386cfc9], memory: {0x440: 0300000000000000 8464ac9e09, 0x4c0: 0300000000000000 3b3259440c, 0x540: 0300000000000000 8b7efc3b05, 0x5c0: 0300000000000000 c9cf863302}}
  - name: a load through T as a pair's second data, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: a0748ef40f, 0x480: 3b7aae410f, 0x500: 4e78cb6e05, 0x580: 85ef5a0008}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#1, [a2, 0]
      c.movi -6, ->t
      ldi [a3, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#1, [a4, 0]
      c.movi -7, ->t
      ldi [a5, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#1, [a6, 0]
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, t#4, [s0, 0]
      C.BSTOP
    expect: {x3: 19, t: [-12, -11, -10, 0x8005aef85], memory: {0x440: 0300000000000000 a0748ef40f, 0x4c0: 0300000000000000 3b7aae410f, 0x540: 0300000000000000 4e78cb6e05, 0x5c0: 0300000000000000 85ef5a0008}}
  - name: a load through U as a pair's second data, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 0b7a818c0e, 0x480: f50f802b03, 0x500: 950c8a0d08, 0x580: e2e11afb08}}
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
    expect: {u: [-12, -11, -10, 0x8fb1ae1e2], memory: {0x440: 0300000000000000 0b7a818c0e, 0x4c0: 0300000000000000 f50f802b03, 0x540: 0300000000000000 950c8a0d08, 0x5c0: 0300000000000000 e2e11afb08}}
  - name: a load through U as a pair's second data, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 6eb25dc403, 0x480: 2f349c800d, 0x500: ad5168d00f, 0x580: f7e008bf0b}}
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#2, [a4, 0]
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#4, [a6, 0]
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, u#4, [s0, 0]
      C.BSTOP
    expect: {x3: 12, u: [-12, -11, -10, 0xbbf08e0f7], memory: {0x440: 0300000000000000 6eb25dc403, 0x4c0: 0300000000000000 2f349c800d, 0x540: 0300000000000000 ad5168d00f, 0x5c0: 0300000000000000 f7e008bf0b}}
  - name: a load through T as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: dba1, 0x441: 04, 0x480: f7ba, 0x4c0: 8004, 0x500: d1b9, 0x541: 05, 0x580: 492f, 0x5c0: 8005}}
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
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: 3592, 0x441: 04, 0x480: 6762, 0x4c0: 8004, 0x500: 7bc5, 0x541: 05, 0x580: fde0, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#1, 1]
      c.movi -6, ->t
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#1, 1]
      c.movi -7, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#3, 1]
      c.movi -8, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [t#3, 1]
      C.BSTOP
    expect: {x3: 18, t: [-11, -10, 0x580, -8], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through U as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: 7553, 0x441: 04, 0x480: af3b, 0x4c0: 8004, 0x500: bdb7, 0x541: 05, 0x580: 692c, 0x5c0: 8005}}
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
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: 29af, 0x441: 04, 0x480: 050a, 0x4c0: 8004, 0x500: 03d6, 0x541: 05, 0x580: 49d8, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#2, 1]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#2, 1]
      c.movi -7, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#4, 1]
      c.movi -8, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [u#2, 1]
      C.BSTOP
    expect: {x3: 16, u: [-10, 0x580, -8, -12], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through T as a store's index, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 02, 0x480: 07, 0x500: 05, 0x580: 07}}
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
    expect: {t: [0, 0, 0, 7], memory: {0x442: 03, 0x4c7: 03, 0x545: 03, 0x5c7: 03}}
  - name: a load through T as a store's index, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 07, 0x480: 04, 0x500: 03, 0x580: 04}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a2, t#3]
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
      c.movi 0, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, t#4]
      C.BSTOP
    expect: {x3: 14, t: [0, 0, 0, 4], memory: {0x447: 03, 0x4c4: 03, 0x543: 03, 0x5c4: 03}}
  - name: a load through U as a store's index, at 1 to 4
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 05, 0x480: 06, 0x500: 02, 0x580: 03}}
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
    expect: {u: [0, 0, 0, 3], memory: {0x445: 03, 0x4c6: 03, 0x542: 03, 0x5c3: 03}}
  - name: a load through U as a store's index, at 5 to 8
    given: {a0: 0x400, a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 04, 0x480: 07, 0x500: 03, 0x580: 02}}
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
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a4, u#4]
      c.movi 0, ->u
      ldi [a5, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a6, u#1]
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, u#3]
      C.BSTOP
    expect: {x3: 14, u: [0, 0, 2, 0], memory: {0x444: 03, 0x4c7: 03, 0x543: 03, 0x5c2: 03}}
  - name: a load through T as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: c7e9, 0x441: 04, 0x480: 6d1a, 0x4c0: 8004, 0x500: ddd2, 0x541: 05, 0x580: 91f6, 0x5c0: 8005}}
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
    expect: {a2: 0xe9c7, a4: 0x1a6d, a6: 0xd2dd, s0: 0xf691, t: [-12, -11, -10, 0x580], memory: {0x400: ca, 0x480: 70, 0x500: e0, 0x580: 94}}
  - name: a load through T as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 9f70, 0x441: 04, 0x480: cdb8, 0x4c0: 8004, 0x500: bb6e, 0x541: 05, 0x580: 295e, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [t#2], a1, ->a2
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [t#1], a1, ->a6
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
    expect: {a2: 0x709f, a4: 0xb8cd, a6: 0x6ebb, s0: 0x5e29, x3: 19, t: [0x580, -8, 0x500, -7], memory: {0x400: a2, 0x480: d0, 0x500: be, 0x580: 2c}}
  - name: a load through U as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 6d68, 0x441: 04, 0x480: a330, 0x4c0: 8004, 0x500: c553, 0x541: 05, 0x580: f172, 0x5c0: 8005}}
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
    expect: {a2: 0x686d, a4: 0x30a3, a6: 0x53c5, s0: 0x72f1, u: [-12, -11, -10, 0x580], memory: {0x400: 70, 0x480: a6, 0x500: c8, 0x580: f4}}
  - name: a load through U as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 9db1, 0x441: 04, 0x480: e11b, 0x4c0: 8004, 0x500: b9d5, 0x541: 05, 0x580: f515, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [u#2], a1, ->a2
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
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [u#2], a1, ->s0
      C.BSTOP
    expect: {a2: 0xb19d, a4: 0x1be1, a6: 0xd5b9, s0: 0x15f5, x3: 17, u: [-10, 0x580, -8, -10], memory: {0x400: a0, 0x480: e4, 0x500: bc, 0x580: f8}}
  - name: a load through T as an atomic's operand, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: d69b388001, 0x480: bb7146eb09, 0x500: 409ab05b08, 0x580: 2052eb4e0a}}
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
    expect: {t: [-12, -11, -10, 0xa4eeb5220], memory: {0x440: d69b388001, 0x4c0: bb7146eb09, 0x540: 409ab05b08, 0x5c0: 2052eb4e0a}}
  - name: a load through T as an atomic's operand, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: bafe34ea04, 0x480: f713487a0c, 0x500: 52a6226a03, 0x580: d25cff5805}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a1], t#2
      c.movi -6, ->t
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a3], t#1
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], t#3
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], t#4
      C.BSTOP
    expect: {x3: 16, t: [-12, -11, -10, 0x558ff5cd2], memory: {0x440: bafe34ea04, 0x4c0: f713487a0c, 0x540: 52a6226a03, 0x5c0: d25cff5805}}
  - name: a load through U as an atomic's operand, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 175a81bd07, 0x480: e68bc06a01, 0x500: 98ec8a8204, 0x580: 8f16e7b301}}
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
    expect: {u: [-12, -11, -10, 0x1b3e7168f], memory: {0x440: 175a81bd07, 0x4c0: e68bc06a01, 0x540: 98ec8a8204, 0x5c0: 8f16e7b301}}
  - name: a load through U as an atomic's operand, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 85c4ae3a05, 0x480: 74b8ab2a02, 0x500: 6ab8692408, 0x580: 5703684301}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a1], u#2
      c.movi -6, ->u
      ldi [a2, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a3], u#1
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], u#4
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], u#2
      C.BSTOP
    expect: {x3: 17, u: [-10, 0x143680357, -8, -12], memory: {0x440: 85c4ae3a05, 0x4c0: 74b8ab2a02, 0x540: 6ab8692408, 0x5c0: 5703684301}}
  - name: a load through T as a CAS's new value, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: e27278320d, 0x480: 328527c902, 0x500: 73dc6e520c, 0x580: 4db3eb900a}}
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
    expect: {t: [-12, -11, -10, 0xa90ebb34d], memory: {0x440: e27278320d, 0x4c0: 328527c902, 0x540: 73dc6e520c, 0x5c0: 4db3eb900a}}
  - name: a load through T as a CAS's new value, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: f7f71fef08, 0x480: 0b38fd4b0a, 0x500: 9b696b8005, 0x580: 887b3da903}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a1], zero, t#3, ->zero
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a3], zero, t#4, ->zero
      c.movi -7, ->t
      ldi [a4, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, t#1, ->zero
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
    expect: {x3: 17, t: [0x3a93d7b88, -8, 0x5806b699b, -7], memory: {0x440: f7f71fef08, 0x4c0: 0b38fd4b0a, 0x540: 9b696b8005, 0x5c0: 887b3da903}}
  - name: a load through U as a CAS's new value, at 1 to 4
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: ea822ce30b, 0x480: 1ace8b7706, 0x500: f593bdb705, 0x580: 0c419cb906}}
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
    expect: {u: [-12, -11, -10, 0x6b99c410c], memory: {0x440: ea822ce30b, 0x4c0: 1ace8b7706, 0x540: f593bdb705, 0x5c0: 0c419cb906}}
  - name: a load through U as a CAS's new value, at 5 to 8
    given: {a0: 0x400, a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 456c0d6d07, 0x480: 568378c703, 0x500: 8616331a09, 0x580: 42b2b3cf01}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a1], zero, u#3, ->zero
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a3], zero, u#4, ->zero
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, u#4, ->zero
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
    expect: {x3: 14, u: [0x1cfb3b242, -8, -12, -11], memory: {0x440: 456c0d6d07, 0x4c0: 568378c703, 0x540: 8616331a09, 0x5c0: 42b2b3cf01}}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  tags: [numeric-profile]
  given: {a0: 0x400}
  cases:
  - name: a load through T as a floating left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: f3ae96f304, 0x440: e7a3740d04, 0x480: 4698df390b, 0x4c0: 949780230e}}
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
    expect: {a2: 0x4f396aef6, a4: 0x40d74a3ea, a6: 0xb39df9849, s0: 0xe23809797, t: [-12, -11, -10, 0xe23809794]}
  - name: a load through T as a floating left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9622616901, 0x440: f6a129c002, 0x480: 751a1a9b07, 0x4c0: fd4750a30f}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#2, a1, ->a2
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#1, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd t#3, a1, ->s0
      C.BSTOP
    expect: {a2: 0x169612299, a4: 0x2c029a1f9, a6: 0x79b1a1a78, s0: 0xfa3504800, x3: 17, t: [-11, -10, 0xfa35047fd, -8]}
  - name: a load through U as a floating left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ec6e068e0e, 0x440: aa31e9ea02, 0x480: 06090caf0b, 0x4c0: 885fc89408}}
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
    expect: {a2: 0xe8e066eef, a4: 0x2eae931ad, a6: 0xbaf0c0909, s0: 0x894c85f8b, u: [-12, -11, -10, 0x894c85f88]}
  - name: a load through U as a floating left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bafb24a80e, 0x440: cb38edf705, 0x480: a9d77cb203, 0x4c0: 70f8719c0e}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#1, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#2, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#1, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd u#3, a1, ->s0
      C.BSTOP
    expect: {a2: 0xea824fbbd, a4: 0x5f7ed38ce, a6: 0x3b27cd7ac, s0: 0xe9c71f873, x3: 19, u: [-11, -10, 0xe9c71f870, -8]}
  - name: a load through T as a floating right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: c18538110a, 0x440: f3e4b9ed0e, 0x480: b791bb630d, 0x4c0: 9c69cde10a}}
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
    expect: {a2: 0x8000000a113885be, a4: 0x8000000eedb9e4f0, a6: 0x8000000d63bb91b4, s0: 0x8000000ae1cd6999, t: [-12, -11, -10, 0xae1cd699c]}
  - name: a load through T as a floating right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b54ae30405, 0x440: b30367a40a, 0x480: 70a5fba608, 0x4c0: f34dfad10d}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, t#3, ->a2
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
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, t#3, ->s0
      C.BSTOP
    expect: {a2: 0x8000000504e34ab2, a4: 0x8000000aa46703b0, a6: 0x80000008a6fba56d, s0: 0x8000000dd1fa4df0, x3: 15, t: [-11, -10, 0xdd1fa4df3, -8]}
  - name: a load through U as a floating right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1f7d647a05, 0x440: 468cc7060d, 0x480: 3ccb276d0a, 0x4c0: 97f679a308}}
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
    expect: {a2: 0x800000057a647d1c, a4: 0x8000000d06c78c43, a6: 0x8000000a6d27cb39, s0: 0x80000008a379f694, u: [-12, -11, -10, 0x8a379f697]}
  - name: a load through U as a floating right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3774f5060b, 0x440: fa931d110c, 0x480: a98741410b, 0x4c0: 584b542a0c}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#3, ->a2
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a1, u#2, ->s0
      C.BSTOP
    expect: {a2: 0x8000000b06f57434, a4: 0x8000000c111d93f7, a6: 0x8000000b414187a6, s0: 0x8000000c2a544b55, x3: 17, u: [-10, 0xc2a544b58, -8, 0xb414187a9]}
  - name: a load through T as a floating addend, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 2635064605, 0x440: 163b84390f, 0x480: 9f50fc960c, 0x4c0: c1c4c4ec0e}}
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
    expect: {a1: 0x546063526, a3: 0xf39843b16, a5: 0xc96fc509f, a7: 0xeecc4c4c1, t: [-12, -11, -10, 0xeecc4c4c1]}
  - name: a load through T as a floating addend, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: c7872aef01, 0x440: 11907dcc07, 0x480: d75604620c, 0x4c0: 6051b2010b}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#2, ->a1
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
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#4, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, t#3, ->a7
      C.BSTOP
    expect: {a1: 0x1ef2a87c7, a3: 0x7cc7d9011, a5: 0xc620456d7, a7: 0xb01b25160, x3: 14, t: [-11, -10, 0xb01b25160, -8]}
  - name: a load through U as a floating addend, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: d7a344f109, 0x440: 01e1580607, 0x480: 9fdb0ac90d, 0x4c0: 425dddda05}}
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
    expect: {a1: 0x9f144a3d7, a3: 0x70658e101, a5: 0xdc90adb9f, a7: 0x5dadd5d42, u: [-12, -11, -10, 0x5dadd5d42]}
  - name: a load through U as a floating addend, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: f063da9907, 0x440: dd3d097b0b, 0x480: b11bba0102, 0x4c0: c3d746800e}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#2, ->a1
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
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#3, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, u#2, ->a7
      C.BSTOP
    expect: {a1: 0x799da63f0, a3: 0xb7b093ddd, a5: 0x201ba1bb1, a7: 0xe8046d7c3, x3: 16, u: [-10, 0xe8046d7c3, -8, -11]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  cases:
  - name: a load through T as a condition's left, at 1 to 4
    given: {a0: 0x400, a1: 0xab34c103e, a2: 0x440, a3: 0x3030a0996, a4: 0x480, a5: 0xfa7cf1f00, a6: 0x4c0, a7: 0x4967d9add, memory: {0x400: 3e104cb30a, 0x440: 96090a0303, 0x481: 1fcfa70f, 0x4c0: dd9a7d9604}}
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
      setc.ne t#4, a7
      C.BSTOP
    expect: {tpc: 0x322, t: [-12, -11, -10, 0x4967d9add]}
  - name: a load through T as a condition's left, at 5 to 8
    given: {a0: 0x400, a1: 0x23dd91fb7, a2: 0x440, a3: 0xbb08e21a7, a4: 0x480, a5: 0x60e49fdda, a6: 0x4c0, a7: 0x417227fcd, memory: {0x400: b71fd93d02, 0x440: a7218eb00b, 0x480: dafd490e06, 0x4c0: cd7f221704}}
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq t#1, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq t#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne t#3, a7
      C.BSTOP
    expect: {tpc: 0x33e, x3: 15, t: [-11, -10, 0x417227fcd, -8]}
  - name: a load through U as a condition's left, at 1 to 4
    given: {a0: 0x400, a1: 0xde05d25c5, a2: 0x440, a3: 0x656ae5f2e, a4: 0x480, a5: 0x9de456d31, a6: 0x4c0, a7: 0x3be9141cb, memory: {0x400: c5255de00d, 0x440: 2e5fae5606, 0x480: 316d45de09, 0x4c0: cb4191be03}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      ldi [a0, 0], ->u
      setc.eq u#1, a1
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
      setc.eq u#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq u#4, a7
      C.BSTOP
    expect: {tpc: 0x500, u: [-12, -11, -10, 0x3be9141cb]}
  - name: a load through U as a condition's left, at 5 to 8
    given: {a0: 0x400, a1: 0xe2d89a7bd, a2: 0x440, a3: 0x447f8aeb5, a4: 0x480, a5: 0x713f211c8, a6: 0x4c0, a7: 0x7eb5491b5, memory: {0x400: bda7892d0e, 0x440: b5aef84704, 0x480: c811f21307, 0x4c0: b59154eb07}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq u#2, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne u#4, a3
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
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne u#4, a7
      C.BSTOP
    expect: {tpc: 0x340, x3: 14, u: [-12, -11, -10, 0x7eb5491b5]}
  - name: a load through T as a condition's right, at 1 to 4
    given: {a0: 0x400, a1: 0xe335c12cd, a2: 0x440, a3: 0x8b4e9da81, a4: 0x480, a5: 0xddce80ef1, a6: 0x4c0, a7: 0x2c6fbc287, memory: {0x400: cd125c330e, 0x440: 81dae9b408, 0x480: f10ee8dc0d, 0x4c0: 87c2fbc602}}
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
      setc.eq a3, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne a5, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq a7, t#4
      C.BSTOP
    expect: {tpc: 0x320, t: [-12, -11, -10, 0x2c6fbc287]}
  - name: a load through T as a condition's right, at 5 to 8
    given: {a0: 0x400, a1: 0x87a8bd3f0, a2: 0x440, a3: 0x4fe3492d2, a4: 0x480, a5: 0x83f77a474, a6: 0x4c0, a7: 0x210270e90, memory: {0x400: f0d38b7a08, 0x440: d29234fe04, 0x480: 74a4773f08, 0x4c0: 900e271002}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a1, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a3, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a5, t#1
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
      setc.eq a7, t#1
      C.BSTOP
    expect: {tpc: 0x33c, x3: 20, t: [0x210270e90, -8, 0x83f77a474, -7]}
  - name: a load through U as a condition's right, at 1 to 4
    given: {a0: 0x400, a1: 0x17e5382b2, a2: 0x440, a3: 0x8eefa1b9a, a4: 0x480, a5: 0xd0df372d0, a6: 0x4c0, a7: 0xb74dc1481, memory: {0x400: b282537e01, 0x440: 9a1bfaee08, 0x480: d072f30d0d, 0x4c0: 8114dc740b}}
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
    expect: {tpc: 0x412, u: [-12, -11, -10, 0xb74dc1481]}
  - name: a load through U as a condition's right, at 5 to 8
    given: {a0: 0x400, a1: 0x950400ce6, a2: 0x440, a3: 0xfedd8066d, a4: 0x480, a5: 0x4e14400c1, a6: 0x4c0, a7: 0xbedd2ab4c, memory: {0x400: e60c405009, 0x440: 6d06d8ed0f, 0x480: c10044e104, 0x4c0: 4cabd2ed0b}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a1, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a3, u#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a5, u#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, u#4
      C.BSTOP
    expect: {tpc: 0x340, x3: 11, u: [-12, -11, -10, 0xbedd2ab4c]}
  - name: a load through T as a bundle's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0402, 0x440: 1a03, 0x480: 2e04, 0x4c0: 4405}}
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
    expect: {tpc: 0x54c, a1: 0x206, a3: 0x31c, a5: 0x430, a7: 0x546, t: [-12, -11, -10, 0x544]}
  - name: a load through T as a bundle's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0602, 0x440: 1803, 0x480: 2a04, 0x4c0: 3e05}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x546, a1: 0x208, a3: 0x31a, a5: 0x42c, a7: 0x540, x3: 16, t: [-11, -10, 0x53e, -8]}
  - name: a load through U as a bundle's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0802, 0x440: 1203, 0x480: 2204, 0x4c0: 2c05}}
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
    expect: {tpc: 0x534, a1: 0x20a, a3: 0x314, a5: 0x424, a7: 0x52e, u: [-12, -11, -10, 0x52c]}
  - name: a load through U as a bundle's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0a02, 0x440: 2003, 0x480: 2e04, 0x4c0: 3e05}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt u#3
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
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x546, a1: 0x20c, a3: 0x322, a5: 0x430, a7: 0x540, x3: 14, u: [-12, -11, -10, 0x53e]}
  - name: a load through T as a jump's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0a02, 0x440: 1c03, 0x480: 2c04, 0x4c0: 3805}}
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
    expect: {tpc: 0x53e, a1: 0x20a, a3: 0x31c, a5: 0x42c, a7: 0x538, t: [-12, -11, -10, 0x538]}
  - name: a load through T as a jump's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0802, 0x440: 1003, 0x480: 1804, 0x4c0: 2005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#3, 0
      addtpc 0, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#1, 0
      addtpc 0, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#3, 0
      addtpc 0, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr t#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x526, a1: 0x208, a3: 0x310, a5: 0x418, a7: 0x520, x3: 15, t: [-12, -11, -10, 0x520]}
  - name: a load through U as a jump's target, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0e02, 0x440: 1c03, 0x480: 2a04, 0x4c0: 3a05}}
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
    expect: {tpc: 0x540, a1: 0x20e, a3: 0x31c, a5: 0x42a, a7: 0x53a, u: [-12, -11, -10, 0x53a]}
  - name: a load through U as a jump's target, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0802, 0x440: 1403, 0x480: 1e04, 0x4c0: 2605}}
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
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr u#1, 0
      addtpc 0, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr u#1, 0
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
    expect: {tpc: 0x52c, a1: 0x208, a3: 0x314, a5: 0x41e, a7: 0x526, x3: 19, u: [0x526, -8, 0x41e, -7]}
  - name: a load through T as a system register's value, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 6092c10f05, 0x440: b8bb04a308, 0x480: 161a411a0f, 0x4c0: 1664f2f80b}}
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
    expect: {a1: 0x50fc19260, a3: 0x8a304bbb8, a5: 0xf1a411a16, a7: 0xbf8f26416, t: [-12, -11, -10, 0xbf8f26416]}
  - name: a load through T as a system register's value, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 8c433aad08, 0x440: 596e8d6607, 0x480: 4ea6faf007, 0x4c0: 6fd21da90b}}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x8ad3a438c, a3: 0x7668d6e59, a5: 0x7f0faa64e, a7: 0xba91dd26f, x3: 14, t: [-10, 0xba91dd26f, -8, -11]}
  - name: a load through U as a system register's value, at 1 to 4
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: c5d9299804, 0x440: cdfe00760e, 0x480: 1b57e2c70e, 0x4c0: 2f1c81d60a}}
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
    expect: {a1: 0x49829d9c5, a3: 0xe7600fecd, a5: 0xec7e2571b, a7: 0xad6811c2f, u: [-12, -11, -10, 0xad6811c2f]}
  - name: a load through U as a system register's value, at 5 to 8
    given: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: cda3d21106, 0x440: 1d325ff001, 0x480: 059144780a, 0x4c0: 395aac1c07}}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#1, GLOBAL_PTR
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
      c.movi -10, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0x611d2a3cd, a3: 0x1f05f321d, a5: 0xa78449105, a7: 0x71cac5a39, x3: 19, u: [-10, 0x71cac5a39, -8, -10]}
  - name: a pair's first through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 5f0a84220f000000 09, 0x440: 9b28cd8904000000 09, 0x480: 964396ee0d000000 09, 0x4c0: 84df70e20e000000 09}}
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
    expect: {a2: 0xf22840a62, a4: 0x489cd289e, a6: 0xdee964399, ra: 9, s0: 0xee270df87, x3: 6, t: [0xee270df84, -4, 0xdee964396, -3]}
  - name: a pair's first through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8399617002000000 09, 0x440: 2446035a0f000000 09, 0x480: 9b4fb15406000000 09, 0x4c0: 4f615a4203000000 09}}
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
    expect: {a2: 0x270619986, a4: 0xf5a034627, a6: 0x654b14f9e, ra: 9, s0: 0x3425a6152, x3: 22, t: [0x3425a614f, -8, 0x654b14f9b, -7]}
  - name: a pair's first through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2a52c2ee0c000000 09, 0x440: 50a4a4350e000000 09, 0x480: 5a98c68a02000000 09, 0x4c0: de71dd5b05000000 09}}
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
    expect: {a2: 0xceec2522d, a4: 0xe35a4a453, a6: 0x28ac6985d, ra: 9, s0: 0x55bdd71e1, x3: 6, u: [0x55bdd71de, -4, 0x28ac6985a, -3]}
  - name: a pair's first through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ebce54f509000000 09, 0x440: b86f6ba20d000000 09, 0x480: 7821c7f107000000 09, 0x4c0: 313906520f000000 09}}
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
    expect: {a2: 0x9f554ceee, a4: 0xda26b6fbb, a6: 0x7f1c7217b, ra: 9, s0: 0xf52063934, x3: 22, u: [0xf52063931, -8, 0x7f1c72178, -7]}
  - name: a pair's second through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 25e624d403, 0x440: 0900000000000000 1aaaca4603, 0x480: 0900000000000000 9872228c06, 0x4c0: 0900000000000000 95c469990b}}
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
    expect: {a2: 0x3d424e628, a4: 0x346caaa1d, a6: 0x68c22729b, ra: 9, s0: 0xb9969c498, x3: 6, t: [0xb9969c495, -4, 0x68c227298, -3]}
  - name: a pair's second through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 7610909b06, 0x440: 0900000000000000 b658faa10f, 0x480: 0900000000000000 278a5b6d03, 0x4c0: 0900000000000000 542d3dfc03}}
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
    expect: {a2: 0x69b901079, a4: 0xfa1fa58b9, a6: 0x36d5b8a2a, ra: 9, s0: 0x3fc3d2d57, x3: 22, t: [0x3fc3d2d54, -8, 0x36d5b8a27, -7]}
  - name: a pair's second through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 ba4f47b80b, 0x440: 0900000000000000 3ae2e86606, 0x480: 0900000000000000 aacc0ace03, 0x4c0: 0900000000000000 591eab8a0f}}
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
    expect: {a2: 0xbb8474fbd, a4: 0x666e8e23d, a6: 0x3ce0accad, ra: 9, s0: 0xf8aab1e5c, x3: 6, u: [0xf8aab1e59, -4, 0x3ce0accaa, -3]}
  - name: a pair's second through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 fa5d2aac0b, 0x440: 0900000000000000 938624db0b, 0x480: 0900000000000000 bf1b02fe03, 0x4c0: 0900000000000000 099ebc600c}}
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
    expect: {a2: 0xbac2a5dfd, a4: 0xbdb248696, a6: 0x3fe021bc2, ra: 9, s0: 0xc60bc9e0c, x3: 22, u: [0xc60bc9e09, -8, 0x3fe021bbf, -7]}
  - name: a load's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xf6bfc2fda, a2: 3, a4: 0x1f6706f41, a6: 0x59f336ac5, s0: 0xdbb7f2cbb}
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
    expect: {a3: 0xf6bfc3add, a5: 0x1f6707a44, a7: 0x59f3375c8, s1: 0xdbb7f37be, x3: 6, t: [0xdbb7f37bb, -4, 0x59f3375c5, -3]}
  - name: a load's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0x370ab1aae, a2: 3, a4: 0x3e0b73698, a6: 0x7b0aec925, s0: 0x577d82980}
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
    expect: {a3: 0x370ab25b1, a5: 0x3e0b7419b, a7: 0x7b0aed428, s1: 0x577d83483, x3: 22, t: [0x577d83480, -8, 0x7b0aed425, -7]}
  - name: a load's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xe9ac42edd, a2: 3, a4: 0xecf6521d2, a6: 0x1d86ad126, s0: 0xa21e018ba}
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
    expect: {a3: 0xe9ac439e0, a5: 0xecf652cd5, a7: 0x1d86adc29, s1: 0xa21e023bd, x3: 6, u: [0xa21e023ba, -4, 0x1d86adc26, -3]}
  - name: a load's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0x32c82755a, a2: 3, a4: 0x67cdba167, a6: 0xaeedc7aac, s0: 0x619458cb9}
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
    expect: {a3: 0x32c82805d, a5: 0x67cdbac6a, a7: 0xaeedc85af, s1: 0x6194597bc, x3: 22, u: [0x6194597b9, -8, 0xaeedc85ac, -7]}
  - name: a store's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0x43eecb834, a2: 3, a4: 0xc98e4250d, a6: 0x7e0a1b44b, s0: 0x192c7655e}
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
    expect: {a3: 0x43eecc337, a5: 0xc98e43010, a7: 0x7e0a1bf4e, s1: 0x192c77061, x3: 6, t: [0x192c7705e, -4, 0x7e0a1bf4b, -3], memory: {0xb00: 03}}
  - name: a store's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0x3d556a0c9, a2: 3, a4: 0xe6c05671e, a6: 0xdd0ed48d1, s0: 0xc0ec6620c}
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
    expect: {a3: 0x3d556abcc, a5: 0xe6c057221, a7: 0xdd0ed53d4, s1: 0xc0ec66d0f, x3: 22, t: [0xc0ec66d0c, -8, 0xdd0ed53d1, -7], memory: {0xb00: 0f}}
  - name: a store's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0x952c12c63, a2: 3, a4: 0x61fbf448a, a6: 0xd95f2a103, s0: 0xe2d890b24}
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
    expect: {a3: 0x952c13766, a5: 0x61fbf4f8d, a7: 0xd95f2ac06, s1: 0xe2d891627, x3: 6, u: [0xe2d891624, -4, 0xd95f2ac03, -3], memory: {0xb00: 03}}
  - name: a store's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xa9dd96b0e, a2: 3, a4: 0x1627c8a1f, a6: 0x788676b35, s0: 0x386ea64a2}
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
    expect: {a3: 0xa9dd97611, a5: 0x1627c9522, a7: 0x788677638, s1: 0x386ea6fa5, x3: 22, u: [0x386ea6fa2, -8, 0x788677635, -7], memory: {0xb00: 0f}}
  - name: an atomic through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: cb6c22f80a, 0x440: 0eb86b2c0e, 0x480: dbc631b605, 0x4c0: dc3b8c5804}}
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
    expect: {a2: 0xaf8226cce, a4: 0xe2c6bb811, a6: 0x5b631c6de, s0: 0x4588c3bdf, x3: 6, t: [0x4588c3bdc, -4, 0x5b631c6db, -3], memory: {0x400: ce, 0x440: 11, 0x480: de, 0x4c0: df}}
  - name: an atomic through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: df2b64100f, 0x440: f97f6faf08, 0x480: 3b813f1608, 0x4c0: f4cba2f208}}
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
    expect: {a2: 0xf10642be2, a4: 0x8af6f7ffc, a6: 0x8163f813e, s0: 0x8f2a2cbf7, x3: 22, t: [0x8f2a2cbf4, -8, 0x8163f813b, -7], memory: {0x400: e2, 0x440: fc, 0x480: 3e, 0x4c0: f7}}
  - name: an atomic through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 25c52b8203, 0x440: 4ff265fb06, 0x480: da03787e0e, 0x4c0: 9203265908}}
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
    expect: {a2: 0x3822bc528, a4: 0x6fb65f252, a6: 0xe7e7803dd, s0: 0x859260395, x3: 6, u: [0x859260392, -4, 0xe7e7803da, -3], memory: {0x400: 28, 0x440: 52, 0x480: dd, 0x4c0: 95}}
  - name: an atomic through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 874f733f0e, 0x440: b7a89c0d05, 0x480: fd2235b60b, 0x4c0: 990129d609}}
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
    expect: {a2: 0xe3f734f8a, a4: 0x50d9ca8ba, a6: 0xbb6352300, s0: 0x9d629019c, x3: 22, u: [0x9d6290199, -8, 0xbb63522fd, -7], memory: {0x400: 8a, 0x440: ba, 0x480: 0023, 0x4c0: 9c}}
  - name: a reserved load through T as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: eb0104f306, 0x440: 4e4fd74503, 0x480: ea957f590a, 0x4c0: 8e037a820f}}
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
    expect: {a2: 0x6f30401ee, a4: 0x345d74f51, a6: 0xa597f95ed, s0: 0xf827a0391, x3: 6, t: [0xf827a038e, -4, 0xa597f95ea, -3]}
  - name: a reserved load through T as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 4983e87a05, 0x440: e908ece503, 0x480: 447ba8860d, 0x4c0: 692ff24307}}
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
    expect: {a2: 0x57ae8834c, a4: 0x3e5ec08ec, a6: 0xd86a87b47, s0: 0x743f22f6c, x3: 22, t: [0x743f22f69, -8, 0xd86a87b44, -7]}
  - name: a reserved load through U as a sum's left, at 1 to 4
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 07c8fc290a, 0x440: d8abd74804, 0x480: a0fcc55003, 0x4c0: ed033fe204}}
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
    expect: {a2: 0xa29fcc80a, a4: 0x448d7abdb, a6: 0x350c5fca3, s0: 0x4e23f03f0, x3: 6, u: [0x4e23f03ed, -4, 0x350c5fca0, -3]}
  - name: a reserved load through U as a sum's left, at 5 to 8
    given: {a0: 0x400, a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bd889fc90a, 0x440: 7ff695e70e, 0x480: e87e93ae0d, 0x4c0: 8527899b0b}}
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
    expect: {a2: 0xac99f88c0, a4: 0xee795f682, a6: 0xdae937eeb, s0: 0xb9b892788, x3: 22, u: [0xb9b892785, -8, 0xdae937ee8, -7]}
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
    given: {a0: 0x3a2e1d4f7, a1: 0x3a2e1d4f6, a2: 3, a4: 0x3ee79edff, a5: 0x3ee79edfe, a7: 0x6ce5d97b2, s0: 0x6ce5d97b1, s2: 0x6ca0f6900, s3: 0x6ca0f68ff}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      fadd.fd a0, a1, ->t
      add t#1, a2, ->a3
      c.movi -2, ->t
      fadd.fd a4, a5, ->t
      addi x3, 1, ->x3
      add t#1, a2, ->a6
      c.movi -3, ->t
      fadd.fd a7, s0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s1
      c.movi -4, ->t
      fadd.fd s2, s3, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a2, ->s4
      C.BSTOP
    expect: {a3: 0x745c3a9f0, a6: 0x7dcf3dc00, s1: 0xd9cbb2f66, s4: 0xd941ed202, x3: 6, t: [0xd941ed1ff, -4, 0xd9cbb2f63, -3]}
  - name: a floating sum through T as a sum's left, at 5 to 8
    given: {a0: 0x50ec36d4f, a1: 3, a3: 0x6fb0affe1, a4: 0x6fb0affe0, a6: 0x2cadea768, a7: 0x2cadea767, s1: 0xa801e656, s2: 0xa801e655}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fadd.fd a0, a0, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a2
      c.movi -6, ->t
      fadd.fd a3, a4, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->a5
      c.movi -7, ->t
      fadd.fd a6, a7, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s0
      c.movi -8, ->t
      fadd.fd s1, s2, ->t
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add t#1, a1, ->s3
      C.BSTOP
    expect: {a2: 0xa1d86daa1, a5: 0xdf615ffc4, s0: 0x595bd4ed2, s3: 0x15003ccae, x3: 22, t: [0x15003ccab, -8, 0x595bd4ecf, -7]}
  - name: a floating sum through U as a sum's left, at 1 to 4
    given: {a0: 0x4660db3b5, a1: 0x4660db3b4, a2: 3, a4: 0x658bd97ad, a5: 0x658bd97ac, a7: 0x2b803fa4a, s0: 0x2b803fa49, s2: 0x5d3b71554, s3: 0x5d3b71553}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      fadd.fd a0, a1, ->u
      add u#1, a2, ->a3
      c.movi -2, ->u
      fadd.fd a4, a5, ->u
      addi x3, 1, ->x3
      add u#1, a2, ->a6
      c.movi -3, ->u
      fadd.fd a7, s0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s1
      c.movi -4, ->u
      fadd.fd s2, s3, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a2, ->s4
      C.BSTOP
    expect: {a3: 0x8cc1b676c, a6: 0xcb17b2f5c, s1: 0x57007f496, s4: 0xba76e2aaa, x3: 6, u: [0xba76e2aa7, -4, 0x57007f493, -3]}
  - name: a floating sum through U as a sum's left, at 5 to 8
    given: {a0: 0x4d361b8d7, a1: 3, a3: 0x1943ae273, a4: 0x1943ae272, a6: 0x38b68aefd, a7: 0x38b68aefc, s1: 0x4b00bdaef}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fadd.fd a0, a0, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a2
      c.movi -6, ->u
      fadd.fd a3, a4, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->a5
      c.movi -7, ->u
      fadd.fd a6, a7, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s0
      c.movi -8, ->u
      fadd.fd s1, s1, ->u
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add u#1, a1, ->s2
      C.BSTOP
    expect: {a2: 0x9a6c371b1, a5: 0x32875c4e8, s0: 0x716d15dfc, s2: 0x96017b5e1, x3: 22, u: [0x96017b5de, -8, 0x716d15df9, -7]}
  - name: a floating quotient through T as a sum's left, at 1 to 4
    given: {a0: 0xb8324605d, a1: 0x3ff0000000000000, a2: 3, a4: 0xd30ad18ca, a6: 0xe8ef8e571, s0: 0x83963212f}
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
    expect: {a3: 0xb83246060, a5: 0xd30ad18cd, a7: 0xe8ef8e574, s1: 0x839632132, x3: 6, t: [0x83963212f, -4, 0xe8ef8e571, -3]}
  - name: a floating quotient through T as a sum's left, at 5 to 8
    given: {a0: 0x9318ed082, a1: 0x3ff0000000000000, a2: 3, a4: 0xfb77fb2c4, a6: 0xd720a92d7, s0: 0xdb84f4719}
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
    expect: {a3: 0x9318ed085, a5: 0xfb77fb2c7, a7: 0xd720a92da, s1: 0xdb84f471c, x3: 22, t: [0xdb84f4719, -8, 0xd720a92d7, -7]}
  - name: a floating quotient through U as a sum's left, at 1 to 4
    given: {a0: 0xb74ce5b81, a1: 0x3ff0000000000000, a2: 3, a4: 0xa3bf30c52, a6: 0x30fa0fd81, s0: 0x447f1ad3f}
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
    expect: {a3: 0xb74ce5b84, a5: 0xa3bf30c55, a7: 0x30fa0fd84, s1: 0x447f1ad42, x3: 6, u: [0x447f1ad3f, -4, 0x30fa0fd81, -3]}
  - name: a floating quotient through U as a sum's left, at 5 to 8
    given: {a0: 0xb249332a9, a1: 0x3ff0000000000000, a2: 3, a4: 0x29fd77193, a6: 0x3569d5b92, s0: 0x14173ee05}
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
    expect: {a3: 0xb249332ac, a5: 0x29fd77196, a7: 0x3569d5b95, s1: 0x14173ee08, x3: 22, u: [0x14173ee05, -8, 0x3569d5b92, -7]}
  - name: a conversion through T as a sum's left, at 1 to 4
    given: {a0: 0x421314d99a900000, a1: 3, a3: 0x42123fd6bad80000, a5: 0x4217e7c607b80000, a7: 0x42134240d2980000}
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
    expect: {a2: 0x4c53666a7, a4: 0x48ff5aeb9, a6: 0x5f9f181f1, s0: 0x4d09034a9, x3: 6, t: [0x4d09034a6, -4, 0x5f9f181ee, -3]}
  - name: a conversion through T as a sum's left, at 5 to 8
    given: {a0: 0x4223d560afe40000, a1: 3, a3: 0x422ad5735dba0000, a5: 0x41f6252382d00000, a7: 0x42250e5597380000}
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
    expect: {a2: 0x9eab057f5, a4: 0xd6ab9aee0, a6: 0x162523830, s0: 0xa872acb9f, x3: 22, t: [0xa872acb9c, -8, 0x16252382d, -7]}
  - name: a conversion through U as a sum's left, at 1 to 4
    given: {a0: 0x42147ad8e6a00000, a1: 3, a3: 0x4217ca0cfb640000, a5: 0x4228e8d636240000, a7: 0x41f941e481c00000}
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
    expect: {a2: 0x51eb639ab, a4: 0x5f2833edc, a6: 0xc746b1b15, s0: 0x1941e481f, x3: 6, u: [0x1941e481c, -4, 0xc746b1b12, -3]}
  - name: a conversion through U as a sum's left, at 5 to 8
    given: {a0: 0x4225287d90100000, a1: 3, a3: 0x422c49d68da40000, a5: 0x421eec9c09580000, a7: 0x41f5fe1927000000}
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
    expect: {a2: 0xa943ec80b, a4: 0xe24eb46d5, a6: 0x7bb270259, s0: 0x15fe19273, x3: 22, u: [0x15fe19270, -8, 0x7bb270256, -7]}
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  given: {a1: 3}
  cases:
  - name: a system register through T as a sum's left, at 1 to 4
    given: {a0: 0xfdac21b79, a3: 0xad88e366b, a5: 0x1451d2615, a7: 0x4eae34f29}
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
    expect: {a2: 0xfdac21b7c, a4: 0xad88e366e, a6: 0x1451d2618, s0: 0x4eae34f2c, x3: 6, t: [0x4eae34f29, -4, 0x1451d2615, -3]}
  - name: a system register through T as a sum's left, at 5 to 8
    given: {a0: 0xcb071b8ab, a3: 0xd8e19686e, a5: 0xc554fa344, a7: 0x8a48f37d0}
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
    expect: {a2: 0xcb071b8ae, a4: 0xd8e196871, a6: 0xc554fa347, s0: 0x8a48f37d3, x3: 22, t: [0x8a48f37d0, -8, 0xc554fa344, -7]}
  - name: a system register through U as a sum's left, at 1 to 4
    given: {a0: 0xf37ef698c, a3: 0xb33ef7d75, a5: 0xe0019ec36, a7: 0xafd77298f}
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
    expect: {a2: 0xf37ef698f, a4: 0xb33ef7d78, a6: 0xe0019ec39, s0: 0xafd772992, x3: 6, u: [0xafd77298f, -4, 0xe0019ec36, -3]}
  - name: a system register through U as a sum's left, at 5 to 8
    given: {a0: 0xaeb1caecf, a3: 0xf9b35c080, a5: 0xfb7617701, a7: 0xe4523811d}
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
    expect: {a2: 0xaeb1caed2, a4: 0xf9b35c083, a6: 0xfb7617704, s0: 0xe45238120, x3: 22, u: [0xe4523811d, -8, 0xfb7617701, -7]}
- rule: An instruction that has to wait pushes its result once, and in its turn
  cases:
  - name: a push of T waits for a sum, at 1
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      addi a1, 5, ->a0
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a sum, at 2
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a sum, at 3
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a sum, at 1
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      addi a1, 5, ->a0
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a sum, at 2
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a sum, at 3
    given: {a1: 72}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      addi a1, 5, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 2, u: [3, 78, 2, 1]}
  - name: a push of T waits for a load, at 1
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      ldi [a1, 0], ->a0
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a load, at 2
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a load, at 3
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a load, at 1
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      ldi [a1, 0], ->a0
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a load, at 2
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a load, at 3
    given: {a1: 0x400, memory: {0x400: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a2
      c.movr u#2, ->a3
      c.movr u#3, ->a4
      c.movr u#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 2, u: [3, 78, 2, 1]}
  - name: a push of T waits for a product, at 1
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      mul a1, a2, ->a0
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a product, at 2
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a product, at 3
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a product, at 1
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      mul a1, a2, ->a0
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a product, at 2
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a product, at 3
    given: {a1: 0x555555555555556f, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, u: [3, 78, 2, 1]}
  - name: a push of T waits for a quotient, at 1
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      div a1, a2, ->a0
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a quotient, at 2
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 1, t: [3, 78, 2, 1]}
  - name: a push of T waits for a quotient, at 3
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a quotient, at 1
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      div a1, a2, ->a0
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a quotient, at 2
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 1, u: [3, 78, 2, 1]}
  - name: a push of U waits for a quotient, at 3
    given: {a1: 0xe8, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, u: [3, 78, 2, 1]}
