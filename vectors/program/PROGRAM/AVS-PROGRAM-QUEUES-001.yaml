id: AVS-PROGRAM-QUEUES-001
summary: "PROGRAM: read after push, waiting pushes"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {t: [-12, -11, -10, 0x4c0], memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
cases:
- rule: A queue entry is the one that was pushed so many pushes ago, even if it is not yet made
  given: {a0: 0x400}
  cases:
  - name: a sum through T as a sum's left, at 1 to 4
    given: {a0: 0xadbd84bd4828a63f, a1: 3, a3: 0xa9300e0be80f0e89, a5: 0xa0f0329189c84df3, a7: 0xb0c9bbea6dc0ab78}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      addi a7, 5, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xadbd84bd4828a647, a4: 0xa9300e0be80f0e91, a6: 0xa0f0329189c84dfb, s0: 0xb0c9bbea6dc0ab80, x3: 6, t: [0xb0c9bbea6dc0ab7d, -4, 0xa0f0329189c84df8, -3]}
  - name: a sum through T as a sum's left, at 5 to 8
    given: {a0: 0xa221ae259e1140f0, a1: 3, a3: 0xbf13c930c564e001, a5: 0xbed110c25bcce6de, a7: 0xa8ceef1201a281ae}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      addi a0, 5, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      addi a3, 5, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      addi a5, 5, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      addi a7, 5, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa221ae259e1140f8, a4: 0xbf13c930c564e009, a6: 0xbed110c25bcce6e6, s0: 0xa8ceef1201a281b6, x3: 22, t: [0xa8ceef1201a281b3, -8, 0xbed110c25bcce6e3, -7]}
  - name: a sum through U as a sum's left, at 1 to 4
    given: {a0: 0xb65941adb6874fa9, a1: 3, a3: 0xbcbcde32ea7dc7d2, a5: 0xa3ad177949060843, a7: 0xa5ca46c2253a6575}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      addi a7, 5, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb65941adb6874fb1, a4: 0xbcbcde32ea7dc7da, a6: 0xa3ad17794906084b, s0: 0xa5ca46c2253a657d, x3: 6, u: [0xa5ca46c2253a657a, -4, 0xa3ad177949060848, -3]}
  - name: a sum through U as a sum's left, at 5 to 8
    given: {a0: 0xa305ec4573a84459, a1: 3, a3: 0xae75af0672fffbf4, a5: 0xb619d14ca80d5a7b, a7: 0xa25efedea19fd004}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      addi a0, 5, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      addi a3, 5, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      addi a5, 5, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      addi a7, 5, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa305ec4573a84461, a4: 0xae75af0672fffbfc, a6: 0xb619d14ca80d5a83, s0: 0xa25efedea19fd00c, x3: 22, u: [0xa25efedea19fd009, -8, 0xb619d14ca80d5a80, -7]}
  - name: a sum through T as a sum's right, at 1 to 4
    given: {a0: 0xb064c38db07889b1, a1: 3, a3: 0xa0ad2890f670d906, a5: 0xa448dad125880a9d, a7: 0xb55d0241db0837ca}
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
    expect: {a2: 0x4f9b3c724f87764d, a4: 0x5f52d76f098f26f8, a6: 0x5bb7252eda77f561, s0: 0x4aa2fdbe24f7c834, t: [-12, -11, -10, 0xb55d0241db0837cf]}
  - name: a sum through U as a sum's right, at 1 to 4
    given: {a0: 0xaed3dc018b50e98a, a1: 3, a3: 0xa7665fede9fbbdad, a5: 0xbc18d46cd1dbcec0, a7: 0xbc4756d43e3d89b8}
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
    expect: {a2: 0x512c23fe74af1674, a4: 0x5899a01216044251, a6: 0x43e72b932e24313e, s0: 0x43b8a92bc1c27646, u: [-12, -11, -10, 0xbc4756d43e3d89bd]}
  - name: a sum through T as a shifted value, at 1 to 4
    given: {a0: 0xa1797ac7f5d787df, a1: 3, a3: 0xba2e402b3de35bb5, a5: 0xa0672dfc0e22a9b6, a7: 0xbf7fe587d28cd9a6}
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
    expect: {a2: 0xbcbd63faebc3f20, a4: 0xd1720159ef1addd0, a6: 0x3396fe071154dd8, s0: 0xfbff2c3e9466cd58, t: [-12, -11, -10, 0xbf7fe587d28cd9ab]}
  - name: a sum through U as a shifted value, at 1 to 4
    given: {a0: 0xab2618fc5d88dd10, a1: 3, a3: 0xb6bff22d52ec182b, a5: 0xb413da323acae88e, a7: 0xa4989b5823de85e8}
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
    expect: {a2: 0x5930c7e2ec46e8a8, a4: 0xb5ff916a9760c180, a6: 0xa09ed191d6574498, s0: 0x24c4dac11ef42f68, u: [-12, -11, -10, 0xa4989b5823de85ed]}
  - name: a sum through T as a shift amount, at 1 to 4
    given: {a0: 3, a2: 1, a4: -1, a6: -2}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi zero, 5, ->t
      sll a0, t#1, ->a1
      c.movi 0, ->t
      addi a2, 5, ->t
      c.movi 0, ->t
      sll a0, t#2, ->a3
      c.movi 0, ->t
      addi a4, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a0, t#3, ->a5
      c.movi 0, ->t
      addi a6, 5, ->t
      (c.movi 0, ->t)*3
      sll a0, t#4, ->a7
      C.BSTOP
    expect: {a1: 96, a3: 0xc0, a5: 48, a7: 24, t: [0, 0, 0, 3]}
  - name: a sum through U as a shift amount, at 1 to 4
    given: {a0: -3, a1: 3, a3: 1, a5: 2, a7: -2}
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
      addi a5, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a6
      c.movi 0, ->u
      addi a7, 5, ->u
      (c.movi 0, ->u)*3
      sll a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 12, a4: 0xc0, a6: 0x180, s0: 24, u: [0, 0, 0, 3]}
  - name: a sum through T as a bit field's source, at 1 to 4
    given: {a0: 0xb02d59d2f3b1770a, a2: 0xa961f1962e136bce, a4: 0xafa48885d353956c, a6: 0xb3aeeb2f350a2aba}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      addi a0, 5, ->t
      bxu t#1, 0, 63, ->a1
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      bxu t#2, 0, 63, ->a3
      c.movi -3, ->t
      addi a4, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 63, ->a5
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x302d59d2f3b1770f, a3: 0x2961f1962e136bd3, a5: 0x2fa48885d3539571, a7: 0x33aeeb2f350a2abf, t: [-12, -11, -10, 0xb3aeeb2f350a2abf]}
  - name: a sum through U as a bit field's source, at 1 to 4
    given: {a0: 0xb3785f5315b95889, a2: 0xb16ddeb10f919628, a4: 0xb489606dc75f1410, a6: 0xb3ca9b0e1ec7df06}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      addi a0, 5, ->u
      bxu u#1, 0, 63, ->a1
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      bxu u#2, 0, 63, ->a3
      c.movi -3, ->u
      addi a4, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 63, ->a5
      c.movi -4, ->u
      addi a6, 5, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x33785f5315b9588e, a3: 0x316ddeb10f91962d, a5: 0x3489606dc75f1415, a7: 0x33ca9b0e1ec7df0b, u: [-12, -11, -10, 0xb3ca9b0e1ec7df0b]}
  - name: a sum through T as a predicate, at 1 to 4
    given: {a0: 1, a1: 3, a3: -3, a5: 2, a7: -1}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      addi a0, 5, ->t
      csel t#1, a1, zero, ->a2
      c.movi 0, ->t
      addi a3, 5, ->t
      c.movi 0, ->t
      csel t#2, a1, zero, ->a4
      c.movi 0, ->t
      addi a5, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a6
      c.movi 0, ->t
      addi a7, 5, ->t
      (c.movi 0, ->t)*3
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, t: [0, 0, 0, 4]}
  - name: a sum through U as a predicate, at 1 to 4
    given: {a0: -2, a1: 3, a5: -3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      csel u#1, a1, zero, ->a2
      c.movi 0, ->u
      addi zero, 5, ->u
      c.movi 0, ->u
      csel u#2, a1, zero, ->a3
      c.movi 0, ->u
      addi a0, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      csel u#3, a1, zero, ->a4
      c.movi 0, ->u
      addi a5, 5, ->u
      (c.movi 0, ->u)*3
      csel u#4, a1, zero, ->a6
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a6: 3, u: [0, 0, 0, 2]}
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
    given: {a0: 0xaf4bfbbd603c2450, a1: 3, a3: 0xb75c9b74f3ba585c, a5: 0xa6112b76db485510, a7: 0xb955b7073f9c52a3}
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
    expect: {a2: 0xaf4bfbbd603c2455, a4: 0xb75c9b74f3ba5861, a6: 0xa6112b76db485515, s0: 0xb955b7073f9c52a8, t: [-12, -11, -10, 0xb955b7073f9c52a8]}
  - name: a sum through U as a true choice, at 1 to 4
    given: {a0: 0xbc0aca8a6579d7ea, a1: 3, a3: 0xa55090b8638aaa1e, a5: 0xb1f39b9952118339, a7: 0xb4a6e46547a60036}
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
    expect: {a2: 0xbc0aca8a6579d7ef, a4: 0xa55090b8638aaa23, a6: 0xb1f39b995211833e, s0: 0xb4a6e46547a6003b, u: [-12, -11, -10, 0xb4a6e46547a6003b]}
  - name: a sum through T as a false choice, at 1 to 4
    given: {a0: 0xae3a94317d5d27b2, a1: 3, a3: 0xb0c69ec562766977, a5: 0xb6661fa1ff08fcff, a7: 0xa67f3df8e2c118a3}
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
    expect: {a2: 0xae3a94317d5d27b7, a4: 0xb0c69ec56276697c, a6: 0xb6661fa1ff08fd04, s0: 0xa67f3df8e2c118a8, t: [-12, -11, -10, 0xa67f3df8e2c118a8]}
  - name: a sum through U as a false choice, at 1 to 4
    given: {a0: 0xbe41fdc2a462e867, a1: 3, a3: 0xaa13624a5203c99d, a5: 0xa1738d65547ea087, a7: 0xb49b6ce9fd4b0bd2}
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
    expect: {a2: 0xbe41fdc2a462e86c, a4: 0xaa13624a5203c9a2, a6: 0xa1738d65547ea08c, s0: 0xb49b6ce9fd4b0bd7, u: [-12, -11, -10, 0xb49b6ce9fd4b0bd7]}
  - name: a sum through T as a comparison's left, at 1 to 4
    given: {a0: 0xaad6f46668b4b057, a1: 0xaad6f46668b4b05c, a3: 0xa6fba90fcbfcd31f, a4: 0xa6fba90fcbfcd324, a6: 0xade3c15c70ded94a, a7: 0xade3c15c70ded94f, s1: 0xb420c761c3b4fed6, s2: 0xb420c761c3b4fedb}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0xb420c761c3b4fedb]}
  - name: a sum through U as a comparison's left, at 1 to 4
    given: {a0: 0xb1ca7670521aa7af, a1: 0xb1ca7670521aa7b4, a3: 0xa79624fc3b184499, a4: 0xa79624fc3b18449e, a6: 0xa8af08ba28637a9b, a7: 0xa8af08ba28637aa0, s1: 0xbd7f605b37b6d8d7, s2: 0xbd7f605b37b6d8dc}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xbd7f605b37b6d8dc]}
  - name: a sum through T as a comparison's right, at 1 to 4
    given: {a0: 0xa0dd9e09cd2b05b0, a1: 0xa0dd9e09cd2b05b5, a3: 0xa2763b58efdf7e5c, a4: 0xa2763b58efdf7e61, a6: 0xa1638dd8d783557e, a7: 0xa1638dd8d7835583, s1: 0xbdf2285afd67c3bd, s2: 0xbdf2285afd67c3c2}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0xbdf2285afd67c3c2]}
  - name: a sum through U as a comparison's right, at 1 to 4
    given: {a0: 0xb1ac2c1b44fc459a, a1: 0xb1ac2c1b44fc459f, a3: 0xb2919e914eec97b1, a4: 0xb2919e914eec97b6, a6: 0xae32fb55fe82aa5d, a7: 0xae32fb55fe82aa62, s1: 0xadf89d54ed49498a, s2: 0xadf89d54ed49498f}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xadf89d54ed49498f]}
  - name: a sum through T as a multiplicand, at 1 to 4
    given: {a0: 0xabbbc9c81e468570, a1: 3, a3: 0xb3b36781a155daab, a5: 0xbe7fb7536590466d, a7: 0xac5f0cf4b6d522cc}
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
    expect: {a2: 0x3335d585ad3905f, a4: 0x1b1a3684e4019010, a6: 0x3b7f25fa30b0d356, s0: 0x51d26de247f6873, t: [-12, -11, -10, 0xac5f0cf4b6d522d1]}
  - name: a sum through U as a multiplicand, at 1 to 4
    given: {a0: 0xa6c26433ddb97974, a1: 3, a3: 0xba26d7c04ee8abf7, a5: 0xbf92960368ecb261, a7: 0xaa3c577bf1941dae}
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
    expect: {a2: 0xf4472c9b992c6c6b, a4: 0x2e748740ecba03f4, a6: 0x3eb7c20a3ac61732, s0: 0xfeb50673d4bc5919, u: [-12, -11, -10, 0xaa3c577bf1941db3]}
  - name: a sum through T as a multiplier, at 1 to 4
    given: {a0: 0xb149c85cc2dc2da6, a1: 3, a3: 0xb5abaa801f6add7b, a5: 0xbdaecb3fb0b5b5e5, a7: 0xaf054a4ce8a0ada6}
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
    expect: {a2: 0x13dd591648948901, a4: 0x2102ff805e409880, a6: 0x390c61bf122121be, s0: 0xd0fdee6b9e20901, t: [-12, -11, -10, 0xaf054a4ce8a0adab]}
  - name: a sum through U as a multiplier, at 1 to 4
    given: {a0: 0xa1f981025aa82747, a1: 3, a3: 0xb10e00f256ed28ab, a5: 0xa30d89df341778fb, a7: 0xb56485abf56be7de}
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
    expect: {a2: 0xe5ec83070ff875e4, a4: 0x132a02d704c77a10, a6: 0xe9289d9d9c466b00, s0: 0x202d9103e043b7a9, u: [-12, -11, -10, 0xb56485abf56be7e3]}
  - name: a sum through T as an addend, at 1 to 4
    given: {a0: 0xb9985ffefb7ddb5e, a1: 3, a3: 0xbd09fd7ae7e032e1, a5: 0xbee55e32044ebb98, a7: 0xbc18cd6626de258a}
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
    expect: {a2: 0xb9985ffefb7ddb6c, a4: 0xbd09fd7ae7e032ef, a6: 0xbee55e32044ebba6, s0: 0xbc18cd6626de2598, t: [-12, -11, -10, 0xbc18cd6626de258f]}
  - name: a sum through U as an addend, at 1 to 4
    given: {a0: 0xa849464584731ed8, a1: 3, a3: 0xa12f3fb571c25880, a5: 0xb563fa5ba4744b1c, a7: 0xaccbcd4217630439}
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
    expect: {a2: 0xa849464584731ee6, a4: 0xa12f3fb571c2588e, a6: 0xb563fa5ba4744b2a, s0: 0xaccbcd4217630447, u: [-12, -11, -10, 0xaccbcd421763043e]}
  - name: a sum through T as a dividend, at 1 to 4
    given: {a0: 0xaefceb24d0d87f4a, a1: 0xfff1, a3: 0xa47c34a7018ef677, a5: 0xb84e4cddd0366396, a7: 0xb053a11d64651816}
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
    expect: {a2: 0xffffffffffff212f, a4: 0xffffffffffff8f70, a6: 0xffffffffffffbea5, s0: 0xfffffffffffff5d7, t: [-12, -11, -10, 0xb053a11d6465181b]}
  - name: a sum through U as a dividend, at 1 to 4
    given: {a0: 0xa6537d18feb18ee6, a1: 0xfff1, a3: 0xb692196ed5cdab20, a5: 0xa08596efd4978679, a7: 0xb8c2423f135d3b1b}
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
    expect: {a2: 0xffffffffffffefb0, a4: 0xffffffffffff4408, a6: 0xffffffffffff9b9a, s0: 0xffffffffffff290f, u: [-12, -11, -10, 0xb8c2423f135d3b20]}
  - name: a sum through T as a divisor, at 1 to 4
    given: {a0: 0xb829b06a01e39a7b, a1: 0x800000000000004d, a3: 0xad3c7a3388edbdcc, a5: 0xb2948e7e8e8d8e1f, a7: 0xaa4bdfe55cccb625}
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
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, t: [-12, -11, -10, 0xaa4bdfe55cccb62a]}
  - name: a sum through U as a divisor, at 1 to 4
    given: {a0: 0xa773bb4ae6bf4d14, a1: 0x800000000000004d, a3: 0xaed9ed617f15e6d6, a5: 0xa223502f955c39a8, a7: 0xa417be940dba39e0}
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
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, u: [-12, -11, -10, 0xa417be940dba39e5]}
  - name: a sum through T as a load's base, at 1 to 4
    given: {a0: 0x3fb, a2: 0x43b, a4: 0x47b, a6: 0x4bb, memory: {0x400: 9b4c, 0x440: 2bd4, 0x480: 2d87, 0x4c0: cdba}}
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
    expect: {a1: 0x4c9b, a3: 0xd42b, a5: 0x872d, a7: 0xbacd, t: [-12, -11, -10, 0x4c0]}
  - name: a sum through U as a load's base, at 1 to 4
    given: {a0: 0x3fb, a2: 0x43b, a4: 0x47b, a6: 0x4bb, memory: {0x400: dd06, 0x440: 4dcf, 0x480: 250c, 0x4c0: d909}}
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
    expect: {a1: 0x6dd, a3: 0xcf4d, a5: 0xc25, a7: 0x9d9, u: [-12, -11, -10, 0x4c0]}
  - name: a sum through T as a load's index, at 1 to 4
    given: {a0: -3, a1: 0x400, a3: -2, a4: 0x440, a6: 2, a7: 0x480, s1: 0x4c0, memory: {0x400: c72d45c7e917b5a9, 0x440: 1b552b97599335af, 0x480: 7f95d3f107a7c15d, 0x4c0: 7b11b5fd39bd3387}}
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
      addi a6, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [a7, t#3], ->s0
      c.movi 0, ->t
      addi a6, 5, ->t
      (c.movi 0, ->t)*3
      lbu [s1, t#4], ->s2
      C.BSTOP
    expect: {a2: 69, a5: 0x97, s0: 93, s2: 0x87, t: [0, 0, 0, 7]}
  - name: a sum through U as a load's index, at 1 to 4
    given: {a0: -1, a1: 0x400, a3: 2, a4: 0x440, a6: 0x480, s0: 1, s1: 0x4c0, memory: {0x400: 5b43d50d03c5570b, 0x440: 3f335597d9f9d7eb, 0x480: 69c7398d5f55b307, 0x4c0: 991ff3f1db1f252f}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      lbu [a1, u#1], ->a2
      c.movi 0, ->u
      addi a3, 5, ->u
      c.movi 0, ->u
      lbu [a4, u#2], ->a5
      c.movi 0, ->u
      addi a0, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [a6, u#3], ->a7
      c.movi 0, ->u
      addi s0, 5, ->u
      (c.movi 0, ->u)*3
      lbu [s1, u#4], ->s2
      C.BSTOP
    expect: {a2: 3, a5: 0xeb, a7: 95, s2: 37, u: [0, 0, 0, 6]}
  - name: a sum through T as a store's data, at 1 to 4
    given: {a0: 0xa431c798920ae002, a1: 0x400, a2: 0xa3e9e5d85ce86cbb, a3: 0x440, a4: 0xb4f6bd7fbbd88801, a5: 0x480, a6: 0xb259e0a7dc5bb7db, a7: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xb259e0a7dc5bb7e0], memory: {0x400: 07e00a9298c731a4, 0x440: c06ce85cd8e5e9a3, 0x480: 0688d8bb7fbdf6b4, 0x4c0: e0b75bdca7e059b2}}
  - name: a sum through U as a store's data, at 1 to 4
    given: {a0: 0xa629788f1d961e9d, a1: 0x400, a2: 0xb9a816c4e2892ddd, a3: 0x440, a4: 0xb2e81d250855b020, a5: 0x480, a6: 0xb324681fa7823c66, a7: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xb324681fa7823c6b], memory: {0x400: a21e961d8f7829a6, 0x440: e22d89e2c416a8b9, 0x480: 25b05508251de8b2, 0x4c0: 6b3c82a71f6824b3}}
  - name: a sum through T as a pair's second data, at 1 to 4
    given: {a0: 0xa5d3336496f6f5f3, a1: 3, a2: 0x400, a3: 0xb222409c93c4da94, a4: 0x440, a5: 0xa974a09a1665d070, a6: 0x480, a7: 0xbd65e9bf76d1a35a, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xbd65e9bf76d1a35f], memory: {0x400: 0300000000000000 f8f5f6966433d3a5, 0x440: 0300000000000000 99dac4939c4022b2, 0x480: 0300000000000000 75d065169aa074a9, 0x4c0: 0300000000000000 5fa3d176bfe965bd}}
  - name: a sum through U as a pair's second data, at 1 to 4
    given: {a0: 0xad26e83b2ee10c57, a1: 3, a2: 0x400, a3: 0xa17d8df3d1c37170, a4: 0x440, a5: 0xbf18b7b50691a4b8, a6: 0x480, a7: 0xbdea5d6cde330dc1, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xbdea5d6cde330dc6], memory: {0x400: 0300000000000000 5c0ce12e3be826ad, 0x440: 0300000000000000 7571c3d1f38d7da1, 0x480: 0300000000000000 bda49106b5b718bf, 0x4c0: 0300000000000000 c60d33de6c5deabd}}
  - name: a sum through T as a store's base, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a2: 0x43b, a3: 0x47b, a4: 0x4bb, memory: {0x400: b3d4, 0x440: 6f7d, 0x480: b530, 0x4c0: 173d}}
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
  - name: a sum through U as a store's base, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a2: 0x43b, a3: 0x47b, a4: 0x4bb, memory: {0x400: 59da, 0x440: 8f8a, 0x480: 5524, 0x4c0: a347}}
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
    given: {a0: -2, a1: 3, a2: 0x400, a3: -3, a4: 0x440, a5: 0x480, a6: 0x4c0}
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
      addi a3, 5, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a5, t#3]
      c.movi 0, ->t
      addi zero, 5, ->t
      (c.movi 0, ->t)*3
      sb a1, [a6, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 5], memory: {0x403: 03, 0x442: 03, 0x482: 03, 0x4c5: 03}}
  - name: a sum through U as a store's index, at 1 to 4
    given: {a0: -3, a1: 3, a2: 0x400, a3: 2, a4: 0x440, a5: -1, a6: 0x480, a7: 1, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      addi a0, 5, ->u
      sb a1, [a2, u#1]
      c.movi 0, ->u
      addi a3, 5, ->u
      c.movi 0, ->u
      sb a1, [a4, u#2]
      c.movi 0, ->u
      addi a5, 5, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [a6, u#3]
      c.movi 0, ->u
      addi a7, 5, ->u
      (c.movi 0, ->u)*3
      sb a1, [s0, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 6], memory: {0x402: 03, 0x447: 03, 0x484: 03, 0x4c6: 03}}
  - name: a sum through T as an atomic's address, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a3: 0x43b, a5: 0x47b, a7: 0x4bb, memory: {0x400: 0b96, 0x440: 4fac, 0x480: 2f01, 0x4c0: 899d}}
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
    expect: {a2: 0x960b, a4: 0xac4f, a6: 0x12f, s0: 0x9d89, t: [-12, -11, -10, 0x4c0], memory: {0x400: 0e, 0x440: 52, 0x480: 32, 0x4c0: 8c}}
  - name: a sum through U as an atomic's address, at 1 to 4
    given: {a0: 0x3fb, a1: 3, a3: 0x43b, a5: 0x47b, a7: 0x4bb, memory: {0x400: 910c, 0x440: 1f1a, 0x480: 774c, 0x4c0: 114d}}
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
    expect: {a2: 0xc91, a4: 0x1a1f, a6: 0x4c77, s0: 0x4d11, u: [-12, -11, -10, 0x4c0], memory: {0x400: 94, 0x440: 22, 0x480: 7a, 0x4c0: 14}}
  - name: a sum through T as an atomic's operand, at 1 to 4
    given: {a0: 0xb2edec8dcd8bb933, a1: 0x400, a2: 0xaadf87023854ded7, a3: 0x440, a4: 0xb85d3491e59a1978, a5: 0x480, a6: 0xad649a55cead52a3, a7: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xad649a55cead52a8], memory: {0x400: 38b98bcd8decedb2, 0x440: dcde54380287dfaa, 0x480: 7d199ae591345db8, 0x4c0: a852adce559a64ad}}
  - name: a sum through U as an atomic's operand, at 1 to 4
    given: {a0: 0xb0e51e4655966b5f, a1: 0x400, a2: 0xad7231ccab88ca92, a3: 0x440, a4: 0xb06a571849b3fffa, a5: 0x480, a6: 0xafab2addc19cd71d, a7: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xafab2addc19cd722], memory: {0x400: 646b9655461ee5b0, 0x440: 97ca88abcc3172ad, 0x480: ffffb34918576ab0, 0x4c0: 22d79cc1dd2aabaf}}
  - name: a sum through T as a CAS's new value, at 1 to 4
    given: {a0: 0xae5d35a670f34e80, a1: 0x400, a2: 0xa582fa688fef04f7, a3: 0x440, a4: 0xa3f1ce10fd0b7052, a5: 0x480, a6: 0xb3f60e04280b1a6a, a7: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xb3f60e04280b1a6f], memory: {0x400: 854ef370a6355dae, 0x440: fc04ef8f68fa82a5, 0x480: 57700bfd10cef1a3, 0x4c0: 6f1a0b28040ef6b3}}
  - name: a sum through U as a CAS's new value, at 1 to 4
    given: {a0: 0xa6c120525574bf70, a1: 0x400, a2: 0xb12427247baf5302, a3: 0x440, a4: 0xb15898554c0af7a4, a5: 0x480, a6: 0xb248dc11aa4b7691, a7: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xb248dc11aa4b7696], memory: {0x400: 75bf74555220c1a6, 0x440: 0753af7b242724b1, 0x480: a9f70a4c559858b1, 0x4c0: 96764baa11dc48b2}}
  - name: a sum through T as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa46bd95a99853c63, a1: 3, a3: 0xa4fcafdb8314069b, a5: 0xa4ab69b67c3c8a24, a7: 0xbf771040a3f2bfc8}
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
    expect: {a2: 0xa46bd95a99853c68, a4: 0xa4fcafdb831406a0, a6: 0xa4ab69b67c3c8a29, s0: 0xbf771040a3f2bfcd, t: [-12, -11, -10, 0xbf771040a3f2bfcd], flags: inexact}
  - name: a sum through U as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa305ef894bf71034, a1: 3, a3: 0xbbea521828595960, a5: 0xbd961f2ca5dae936, a7: 0xb187e46c1383a529}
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
    expect: {a2: 0xa305ef894bf71039, a4: 0xbbea521828595965, a6: 0xbd961f2ca5dae93b, s0: 0xb187e46c1383a52e, u: [-12, -11, -10, 0xb187e46c1383a52e], flags: inexact}
  - name: a sum through T as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa75d2ef5383c34e1, a1: 3, a3: 0xb369bf99f4c62567, a5: 0xbd677a6fdf3b0380, a7: 0xb343bd379f3383e3}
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
    expect: {a2: 0x275d2ef5383c34e6, a4: 0x3369bf99f4c6256c, a6: 0x3d677a6fdf3b0385, s0: 0x3343bd379f3383e8, t: [-12, -11, -10, 0xb343bd379f3383e8], flags: inexact}
  - name: a sum through U as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa53b56f800bff962, a1: 3, a3: 0xb1ae91ad7ad0d3d9, a5: 0xbb752b6de97b438c, a7: 0xbd274d6c53ccbbbb}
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
    expect: {a2: 0x253b56f800bff967, a4: 0x31ae91ad7ad0d3de, a6: 0x3b752b6de97b4391, s0: 0x3d274d6c53ccbbc0, u: [-12, -11, -10, 0xbd274d6c53ccbbc0], flags: inexact}
  - name: a sum through T as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xb31a011d86919a88, a2: 0xa95bc40c447b7540, a4: 0xb20e75da2696e410, a6: 0xaec59bf26c491902}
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
    expect: {a1: 0xb31a011d86919a8d, a3: 0xa95bc40c447b7545, a5: 0xb20e75da2696e415, a7: 0xaec59bf26c491907, t: [-12, -11, -10, 0xaec59bf26c491907]}
  - name: a sum through U as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa2e2065905dd07ee, a2: 0xa5c1a2635175a26e, a4: 0xace016053442a5ff, a6: 0xbe6e3ef92a7b42f2}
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
    expect: {a1: 0xa2e2065905dd07f3, a3: 0xa5c1a2635175a273, a5: 0xace016053442a604, a7: 0xbe6e3ef92a7b42f7, u: [-12, -11, -10, 0xbe6e3ef92a7b42f7]}
  - name: a sum through T as a condition's left, at 1 to 4
    given: {a0: 0xad9505e88ea8de59, a1: 0xad9505e88ea8de5e, a2: 0xa9629c5ed6479815, a3: 0xa9629c5ed647981a, a4: 0xb5a9a9c48c1a0b97, a5: 0xb5a9a9c48c1a0b9c, a6: 0xa2b39c8dc3d542a0, a7: 0xa2b39c8dc3d542a5}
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
      setc.eq t#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      addi a6, 5, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq t#4, a7
      C.BSTOP
    expect: {tpc: 0x500, t: [-12, -11, -10, 0xa2b39c8dc3d542a5]}
  - name: a sum through U as a condition's left, at 1 to 4
    given: {a0: 0xbc7b6a7e6a09ac87, a1: 0xbc7b6a7e6a09ac8c, a2: 0xbb540bbe7a939745, a3: 0xbb540bbe7a93974a, a4: 0xa5bdf02b84d328de, a5: 0xa5bdf02b84d328e3, a6: 0xbf284d27e24347db, a7: 0xbf284d27e24347e0}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      addi a0, 5, ->u
      setc.eq u#1, a1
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
    expect: {tpc: 0x412, u: [-12, -11, -10, 0xbf284d27e24347e0]}
  - name: a sum through T as a condition's right, at 1 to 4
    given: {a0: 0xab0795341ac1487e, a1: 0xab0795341ac14883, a2: 0xba49e01eb3a9b276, a3: 0xba49e01eb3a9b27b, a4: 0xbefcef57a61b8e50, a5: 0xbefcef57a61b8e55, a6: 0xb3a36d9d8f014c0e, a7: 0xb3a36d9d8f014c13}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      addi a0, 5, ->t
      setc.eq a1, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      addi a2, 5, ->t
      c.movi -10, ->t
      setc.ne a3, t#2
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
    expect: {tpc: 0x324, t: [-12, -11, -10, 0xb3a36d9d8f014c13]}
  - name: a sum through U as a condition's right, at 1 to 4
    given: {a0: 0xab2be6a91227b6bb, a1: 0xab2be6a91227b6c0, a2: 0xb97b9049f8517814, a3: 0xb97b9049f8517819, a4: 0xb9fa414ee516f785, a5: 0xb9fa414ee516f78a, a6: 0xa861b31033fa01a2, a7: 0xa861b31033fa01a7}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      addi a0, 5, ->u
      setc.eq a1, u#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      addi a2, 5, ->u
      c.movi -10, ->u
      setc.ne a3, u#2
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
    expect: {tpc: 0x236, u: [-12, -11, -10, 0xa861b31033fa01a7]}
  - name: a sum through T as a bundle's target, at 1 to 4
    given: {a0: 0x1ff, a2: 0x313, a4: 0x41d, a6: 0x533}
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
    expect: {tpc: 0x540, a1: 0x206, a3: 0x31a, a5: 0x424, a7: 0x53a, t: [-12, -11, -10, 0x538]}
  - name: a sum through U as a bundle's target, at 1 to 4
    given: {a0: 0x201, a2: 0x317, a4: 0x425, a6: 0x531}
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
    expect: {tpc: 0x53e, a1: 0x208, a3: 0x31e, a5: 0x42c, a7: 0x538, u: [-12, -11, -10, 0x536]}
  - name: a sum through T as a jump's target, at 1 to 4
    given: {a0: 0x20b, a2: 0x315, a4: 0x425, a6: 0x52b}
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
    expect: {tpc: 0x536, a1: 0x210, a3: 0x31a, a5: 0x42a, a7: 0x530, t: [-12, -11, -10, 0x530]}
  - name: a sum through U as a jump's target, at 1 to 4
    given: {a0: 0x20b, a2: 0x315, a4: 0x425, a6: 0x52d}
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
    expect: {tpc: 0x538, a1: 0x210, a3: 0x31a, a5: 0x42a, a7: 0x532, u: [-12, -11, -10, 0x532]}
  - name: a sum through T as a system register's value, at 1 to 4
    given: {a0: 0xbca7b1fb7dd975a7, a2: 0xbf48783b6301d304, a4: 0xb54e797530ad542f, a6: 0xb60342bd7cc1272d}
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
    expect: {a1: 0xbca7b1fb7dd975ac, a3: 0xbf48783b6301d309, a5: 0xb54e797530ad5434, a7: 0xb60342bd7cc12732, t: [-12, -11, -10, 0xb60342bd7cc12732]}
  - name: a sum through U as a system register's value, at 1 to 4
    given: {a0: 0xb5c44e671322243e, a2: 0xaad3c5f525920363, a4: 0xa9ccb963ab0f905b, a6: 0xaa5d8b3e51ae8289}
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
    expect: {a1: 0xb5c44e6713222443, a3: 0xaad3c5f525920368, a5: 0xa9ccb963ab0f9060, a7: 0xaa5d8b3e51ae828e, u: [-12, -11, -10, 0xaa5d8b3e51ae828e]}
  - name: a shift through T as a sum's left, at 1 to 4
    given: {a0: 0xafa0d000c669fcd5, a1: 3, a3: 0xa6a0d17a14ba1015, a5: 0xb88d50714941f9b5, a7: 0xb088111bd0fe1815}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      srai a0, 4, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      srai a3, 4, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      srai a5, 4, ->t
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      srai a7, 4, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfafa0d000c669fd0, a4: 0xfa6a0d17a14ba104, a6: 0xfb88d50714941f9e, s0: 0xfb088111bd0fe184, x3: 6, t: [0xfb088111bd0fe181, -4, 0xfb88d50714941f9b, -3]}
  - name: a shift through T as a sum's left, at 5 to 8
    given: {a0: 0xbfccd876e10aa5f5, a1: 3, a3: 0xa5ae2e6ddab50ea5, a5: 0xb46cdc3ae06e66d5, a7: 0xa41c3e57dff794a5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      srai a0, 4, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      srai a3, 4, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      srai a5, 4, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      srai a7, 4, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfbfccd876e10aa62, a4: 0xfa5ae2e6ddab50ed, a6: 0xfb46cdc3ae06e670, s0: 0xfa41c3e57dff794d, x3: 22, t: [0xfa41c3e57dff794a, -8, 0xfb46cdc3ae06e66d, -7]}
  - name: a shift through U as a sum's left, at 1 to 4
    given: {a0: 0xa159711322e245e5, a1: 3, a3: 0xa2b84c0715dfe325, a5: 0xb9d9c958bd14afa5, a7: 0xa28add7f5c609295}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      srai a0, 4, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      srai a3, 4, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      srai a5, 4, ->u
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      srai a7, 4, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfa159711322e2461, a4: 0xfa2b84c0715dfe35, a6: 0xfb9d9c958bd14afd, s0: 0xfa28add7f5c6092c, x3: 6, u: [0xfa28add7f5c60929, -4, 0xfb9d9c958bd14afa, -3]}
  - name: a shift through U as a sum's left, at 5 to 8
    given: {a0: 0xa1ae2c1246308085, a1: 3, a3: 0xb9abd2945935b2a5, a5: 0xbdffe5f95ffea295, a7: 0xb8d696c14362daa5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      srai a0, 4, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      srai a3, 4, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      srai a5, 4, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      srai a7, 4, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfa1ae2c12463080b, a4: 0xfb9abd2945935b2d, a6: 0xfbdffe5f95ffea2c, s0: 0xfb8d696c14362dad, x3: 22, u: [0xfb8d696c14362daa, -8, 0xfbdffe5f95ffea29, -7]}
  - name: a bit field through T as a sum's left, at 1 to 4
    given: {a0: 0xfffa43e566adf1b5, a1: 3, a3: 0xfffa60ef9321c0b5, a5: 0xfffbef0561b3efe5, a7: 0xfffa64814d9c0e85}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      bxs a0, 4, 48, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      bxs a3, 4, 48, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      bxs a5, 4, 48, ->t
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      bxs a7, 4, 48, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffa43e566adf1e, a4: 0xffffa60ef9321c0e, a6: 0xffffbef0561b3f01, s0: 0xffffa64814d9c0eb, x3: 6, t: [0xffffa64814d9c0e8, -4, 0xffffbef0561b3efe, -3]}
  - name: a bit field through T as a sum's left, at 5 to 8
    given: {a0: 0xfffa6ca0d5976da5, a1: 3, a3: 0xfffb80cf9fe77765, a5: 0xfffa4d159339af45, a7: 0xfffa8deb727c6e05}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      bxs a0, 4, 48, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      bxs a3, 4, 48, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      bxs a5, 4, 48, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      bxs a7, 4, 48, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffa6ca0d5976dd, a4: 0xffffb80cf9fe7779, a6: 0xffffa4d159339af7, s0: 0xffffa8deb727c6e3, x3: 22, t: [0xffffa8deb727c6e0, -8, 0xffffa4d159339af4, -7]}
  - name: a bit field through U as a sum's left, at 1 to 4
    given: {a0: 0xfffbf30911020fa5, a1: 3, a3: 0xfffbb50f1a3e9415, a5: 0xfffaafeccebd2105, a7: 0xfffb4ef896204a65}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      bxs a0, 4, 48, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      bxs a3, 4, 48, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      bxs a5, 4, 48, ->u
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      bxs a7, 4, 48, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffbf30911020fd, a4: 0xffffbb50f1a3e944, a6: 0xffffaafeccebd213, s0: 0xffffb4ef896204a9, x3: 6, u: [0xffffb4ef896204a6, -4, 0xffffaafeccebd210, -3]}
  - name: a bit field through U as a sum's left, at 5 to 8
    given: {a0: 0xfffafbcf448f8645, a1: 3, a3: 0xfffac2ee703e6635, a5: 0xfffbf738130e53f5, a7: 0xfffac3beb333d8a5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      bxs a0, 4, 48, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      bxs a3, 4, 48, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      bxs a5, 4, 48, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      bxs a7, 4, 48, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffafbcf448f867, a4: 0xffffac2ee703e666, a6: 0xffffbf738130e542, s0: 0xffffac3beb333d8d, x3: 22, u: [0xffffac3beb333d8a, -8, 0xffffbf738130e53f, -7]}
  - name: a selection through T as a sum's left, at 1 to 4
    given: {a0: 3, a1: 0xa30d4e1f6629b6cc, a3: 0xba42851301f69898, a5: 0xaeb1edf1545a6256, a7: 0xaf27d65486fbf76d}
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
      (addi x3, 1, ->x3)*2
      add t#1, a0, ->a6
      c.movi -4, ->t
      csel a0, a7, zero, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0xa30d4e1f6629b6cf, a4: 0xba42851301f6989b, a6: 0xaeb1edf1545a6259, s0: 0xaf27d65486fbf770, x3: 6, t: [0xaf27d65486fbf76d, -4, 0xaeb1edf1545a6256, -3]}
  - name: a selection through T as a sum's left, at 5 to 8
    given: {a0: 3, a1: 0xb7747e1c7b194270, a3: 0xb4fa75b84a3f65fb, a5: 0xbcc5d07003855091, a7: 0xa777ee5c3de7e17e}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      csel a0, a1, zero, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a0, ->a2
      c.movi -6, ->t
      csel a0, a3, zero, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a0, ->a4
      c.movi -7, ->t
      csel a0, a5, zero, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a0, ->a6
      c.movi -8, ->t
      csel a0, a7, zero, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0xb7747e1c7b194273, a4: 0xb4fa75b84a3f65fe, a6: 0xbcc5d07003855094, s0: 0xa777ee5c3de7e181, x3: 22, t: [0xa777ee5c3de7e17e, -8, 0xbcc5d07003855091, -7]}
  - name: a selection through U as a sum's left, at 1 to 4
    given: {a0: 3, a1: 0xa69ab2df1a741762, a3: 0xb94c3dba0bfc41f2, a5: 0xa7004d57a9a53e21, a7: 0xbccb4f53e084ff11}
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
      (addi x3, 1, ->x3)*2
      add u#1, a0, ->a6
      c.movi -4, ->u
      csel a0, a7, zero, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0xa69ab2df1a741765, a4: 0xb94c3dba0bfc41f5, a6: 0xa7004d57a9a53e24, s0: 0xbccb4f53e084ff14, x3: 6, u: [0xbccb4f53e084ff11, -4, 0xa7004d57a9a53e21, -3]}
  - name: a selection through U as a sum's left, at 5 to 8
    given: {a0: 3, a1: 0xa2a2fd0541507ce1, a3: 0xa153dbdf2cbaccc8, a5: 0xb07ae6056f441db7, a7: 0xadfaf6bef68eaf6b}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      csel a0, a1, zero, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a0, ->a2
      c.movi -6, ->u
      csel a0, a3, zero, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a0, ->a4
      c.movi -7, ->u
      csel a0, a5, zero, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a0, ->a6
      c.movi -8, ->u
      csel a0, a7, zero, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a0, ->s0
      C.BSTOP
    expect: {a2: 0xa2a2fd0541507ce4, a4: 0xa153dbdf2cbacccb, a6: 0xb07ae6056f441dba, s0: 0xadfaf6bef68eaf6e, x3: 22, u: [0xadfaf6bef68eaf6b, -8, 0xb07ae6056f441db7, -7]}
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
      (addi x3, 1, ->x3)*2
      add t#1, a0, ->a3
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 6, t: [1, 0, 1, 0]}
  - name: a comparison through T as a sum's left, at 5 to 8
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a0, ->a1
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a0, ->a2
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a0, ->a3
      c.movi 0, ->t
      cmp.nei zero, 5, ->t
      (addi x3, 1, ->x3)*7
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
      (addi x3, 1, ->x3)*2
      add u#1, a0, ->a3
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 6, u: [1, 0, 1, 0]}
  - name: a comparison through U as a sum's left, at 5 to 8
    given: {a0: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a0, ->a1
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a0, ->a2
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a0, ->a3
      c.movi 0, ->u
      cmp.nei zero, 5, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a0, ->a4
      C.BSTOP
    expect: {a1: 4, a2: 4, a3: 4, a4: 4, x3: 22, u: [1, 0, 1, 0]}
  - name: a product through T as a sum's left, at 1 to 4
    given: {a0: 0x3d271a287ad0b248, a1: 3, a3: 0xe8bc074008e980bb, a5: 0x8c6fa0a87ff36667, a7: 0x3b7da11b0d4646d8}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb7754e79707216db, a4: 0xba3415c01abc8234, a6: 0xa54ee1f97fda3338, s0: 0xb278e35127d2d48b, x3: 6, t: [0xb278e35127d2d488, -4, 0xa54ee1f97fda3335, -3]}
  - name: a product through T as a sum's left, at 5 to 8
    given: {a0: 0xe6d8397e5d4fd492, a1: 3, a3: 0x35b85a6ad61d6dc3, a5: 0xe518fe56b3e23d47, a7: 0x3cfbebd239d26ee1}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      mul a0, a1, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      mul a3, a1, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      mul a5, a1, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      mul a7, a1, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb488ac7b17ef7db9, a4: 0xa1290f408258494c, a6: 0xaf4afb041ba6b7d8, s0: 0xb6f3c376ad774ca6, x3: 22, t: [0xb6f3c376ad774ca3, -8, 0xaf4afb041ba6b7d5, -7]}
  - name: a product through U as a sum's left, at 1 to 4
    given: {a0: 0x3fc94034dfb21d95, a1: 3, a3: 0xe44062c74b7e5571, a5: 0x3a70a3490554fc52, a7: 0xe0356c115d04b3b0}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbf5bc09e9f1658c2, a4: 0xacc12855e27b0056, a6: 0xaf51e9db0ffef4f9, s0: 0xa0a04434170e1b13, x3: 6, u: [0xa0a04434170e1b10, -4, 0xaf51e9db0ffef4f6, -3]}
  - name: a product through U as a sum's left, at 5 to 8
    given: {a0: 0xe3c950272bac6c18, a1: 3, a3: 0x93ce0789dcf8e048, a5: 0x374729de02f8476f, a7: 0x9532df93b970a39c}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      mul a0, a1, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      mul a3, a1, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      mul a5, a1, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      mul a7, a1, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xab5bf0758305444b, a4: 0xbb6a169d96eaa0db, a6: 0xa5d57d9a08e8d650, s0: 0xbf989ebb2c51ead7, x3: 22, u: [0xbf989ebb2c51ead4, -8, 0xa5d57d9a08e8d64d, -7]}
  - name: a product through T as a sum's right, at 1 to 4
    given: {a0: 0x3a22cad0f595a420, a1: 3, a3: 0x383591c542d09077, a5: 0x3b596cce9bcbd322, a7: 0x8ef8d17f45aac04a}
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
    expect: {a2: 0x51979f8d1f3f13a3, a4: 0x575f4ab0378e4e9e, a6: 0x4df3b9942c9c869d, s0: 0x53158b822effbf25, t: [-12, -11, -10, 0xacea747dd10040de]}
  - name: a product through U as a sum's right, at 1 to 4
    given: {a0: 0x3ca1f4d149ba3423, a1: 3, a3: 0xea202efdfd9c8b84, a5: 0x9339b7b2a3b154f9, a7: 0x8e3c6284b272a2c8}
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
    expect: {a2: 0x4a1a218c22d1639a, a4: 0x419f7306072a5d77, a6: 0x4652d8e814ec0118, s0: 0x554ad871e8a817ab, u: [-12, -11, -10, 0xaab5278e1757e858]}
  - name: a product through T as a shifted value, at 1 to 4
    given: {a0: 0xe4189670dacd1169, a1: 3, a3: 0x368a98869ea40247, a5: 0x39c1b4125300d577, a7: 0x3977c5b2e354bfcf}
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
    expect: {a2: 0x624e1a948339a1d8, a4: 0x1cfe4c9edf6036a8, a6: 0x6a28e1b7c8140328, s0: 0x633a88c54ff1fb68, t: [-12, -11, -10, 0xac675118a9fe3f6d]}
  - name: a product through U as a shifted value, at 1 to 4
    given: {a0: 0xe76945f0d330e896, a1: 3, a3: 0x8c797cfb1396d6a5, a5: 0x372c848ce9854154, a7: 0x92d8229e8b0fe66e}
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
    expect: {a2: 0xb1de8e93cc95ce10, a4: 0x2b63b789d6241f78, a6: 0x2c2c6d35e47e1fe0, s0: 0xc4433edd097d9a50, u: [-12, -11, -10, 0xb88867dba12fb34a]}
  - name: a product through T as a shift amount, at 1 to 4
    given: {a0: 2, a1: 3, a3: 1, a5: 0xaaaaaaaaaaaaaaad}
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
      mul a5, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a6
      c.movi 0, ->t
      mul a3, a1, ->t
      (c.movi 0, ->t)*3
      sll a1, t#4, ->a7
      C.BSTOP
    expect: {a2: 0xc0, a4: 24, a6: 0x180, a7: 24, t: [0, 0, 0, 3]}
  - name: a product through U as a shift amount, at 1 to 4
    given: {a0: 0x5555555555555557, a1: 3, a3: 0x5555555555555556, a5: 2}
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
      mul a5, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a6
      c.movi 0, ->u
      mul a3, a1, ->u
      (c.movi 0, ->u)*3
      sll a1, u#4, ->a7
      C.BSTOP
    expect: {a2: 96, a4: 12, a6: 0xc0, a7: 12, u: [0, 0, 0, 2]}
  - name: a product through T as a bit field's source, at 1 to 4
    given: {a0: 0x36cdef27ee525a04, a1: 3, a3: 0x3876ca70395f71ad, a5: 0xe59b4ba941221ad0, a7: 0x3d9269b54d5fdd7a}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      mul a0, a1, ->t
      bxu t#1, 0, 63, ->a2
      c.movi -2, ->t
      mul a3, a1, ->t
      c.movi -10, ->t
      bxu t#2, 0, 63, ->a4
      c.movi -3, ->t
      mul a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 63, ->a6
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 63, ->s0
      C.BSTOP
    expect: {a2: 0x2469cd77caf70e0c, a4: 0x29645f50ac1e5507, a6: 0x30d1e2fbc3665070, s0: 0x38b73d1fe81f986e, t: [-12, -11, -10, 0xb8b73d1fe81f986e]}
  - name: a product through U as a bit field's source, at 1 to 4
    given: {a0: 0xe37a941d5c046d33, a1: 3, a3: 0xea051a646c8ceb35, a5: 0x907506d6b79e6d69, a7: 0x90d588d2fb451eba}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      mul a0, a1, ->u
      bxu u#1, 0, 63, ->a2
      c.movi -2, ->u
      mul a3, a1, ->u
      c.movi -10, ->u
      bxu u#2, 0, 63, ->a4
      c.movi -3, ->u
      mul a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 63, ->a6
      c.movi -4, ->u
      mul a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 63, ->s0
      C.BSTOP
    expect: {a2: 0x2a6fbc58140d4799, a4: 0x3e0f4f2d45a6c19f, a6: 0x315f148426db483b, s0: 0x32809a78f1cf5c2e, u: [-12, -11, -10, 0xb2809a78f1cf5c2e]}
  - name: a product through T as a predicate, at 1 to 4
    given: {a0: 1, a1: 3, a3: 0x5555555555555557, a5: 2, a7: 0x5555555555555556}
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
      mul a5, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      csel t#3, a1, zero, ->a6
      c.movi 0, ->t
      mul a7, a1, ->t
      (c.movi 0, ->t)*3
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, t: [0, 0, 0, 2]}
  - name: a product through U as a predicate, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaad, a1: 3, a3: 0xaaaaaaaaaaaaaaac}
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
      mul a0, a1, ->u
      (c.movi 0, ->u)*3
      csel u#4, a1, zero, ->a6
      C.BSTOP
    expect: {a2: 3, a4: 3, a5: 3, a6: 3, u: [0, 0, 0, 7]}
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
    given: {a0: 0xe581bb7d14605974, a1: 3, a3: 0x928e49f94ede8c24, a5: 0x3b46f8e6f4d56157, a7: 0x910bb12fcf285e25}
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
    expect: {a2: 0xb08532773d210c5c, a4: 0xb7aaddebec9ba46c, a6: 0xb1d4eab4de802405, s0: 0xb323138f6d791a6f, t: [-12, -11, -10, 0xb323138f6d791a6f]}
  - name: a product through U as a true choice, at 1 to 4
    given: {a0: 0x37407a02711923ed, a1: 3, a3: 0xe38598899ffa888e, a5: 0x36d54f499ef1248a, a7: 0x93e8510c7dc7c37b}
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
    expect: {a2: 0xa5c16e07534b6bc7, a4: 0xaa90c99cdfef99aa, a6: 0xa47feddcdcd36d9e, s0: 0xbbb8f32579574a71, u: [-12, -11, -10, 0xbbb8f32579574a71]}
  - name: a product through T as a false choice, at 1 to 4
    given: {a0: 0xe4f89860d0a31660, a1: 3, a3: 0x8e638cf66b32511e, a5: 0x94d12f193df92815, a7: 0xe24593925953b6aa}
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
    expect: {a2: 0xaee9c92271e94320, a4: 0xab2aa6e34196f35a, a6: 0xbe738d4bb9eb783f, s0: 0xa6d0bab70bfb23fe, t: [-12, -11, -10, 0xa6d0bab70bfb23fe]}
  - name: a product through U as a false choice, at 1 to 4
    given: {a0: 0x923a2b7b7d319e64, a1: 3, a3: 0x3ece47bf72c31d97, a5: 0xe43e8995cb2c7d3a, a7: 0x3d19e8c0d24587ee}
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
    expect: {a2: 0xb6ae82727794db2c, a4: 0xbc6ad73e584958c5, a6: 0xacbb9cc1618577ae, s0: 0xb74dba4276d097ca, u: [-12, -11, -10, 0xb74dba4276d097ca]}
  - name: a product through T as a comparison's left, at 1 to 4
    given: {a0: 0x8b660a96ed51a016, a1: 3, a2: 0xa2321fc4c7f4e042, a4: 0x3e9085524f065597, a5: 0xbbb18ff6ed1300c5, a7: 0x950d995056acdb5b, s0: 0xbf28cbf104069211, s2: 0x3f25f7b445166f72, s3: 0xbd71e71ccf434e56}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0xbd71e71ccf434e56]}
  - name: a product through U as a comparison's left, at 1 to 4
    given: {a0: 0x92448b38225e1039, a1: 3, a2: 0xb6cda1a8671a30ab, a4: 0x9474fd3057344d54, a5: 0xbd5ef791059ce7fc, a7: 0x38a5de79c9ead3ae, s0: 0xa9f19b6d5dc07b0a, s2: 0xe000bd9a899d4bb8, s3: 0xa00238cf9cd7e328}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xa00238cf9cd7e328]}
  - name: a product through T as a comparison's right, at 1 to 4
    given: {a0: 0xe142a671ff58b3b8, a1: 3, a2: 0xa3c7f355fe0a1b28, a4: 0x91cc7699c981aa83, a5: 0xb56563cd5c84ff89, a7: 0x3f79b4a70e68f3cc, s0: 0xbe6d1df52b3adb64, s2: 0xe67c0256f18c9cb5, s3: 0xb3740704d4a5d61f}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0xb3740704d4a5d61f]}
  - name: a product through U as a comparison's right, at 1 to 4
    given: {a0: 0x8fa576dd9f02a650, a1: 3, a2: 0xaef06498dd07f2f0, a4: 0x3d840902d158a8a6, a5: 0xb88c1b087409f9f2, a7: 0xe23a95bbcd577969, s0: 0xa6afc13368066c3b, s2: 0x36d0ef0906269cae, s3: 0xa472cd1b1273d60a}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xa472cd1b1273d60a]}
  - name: a product through T as a multiplicand, at 1 to 4
    given: {a0: 0xe4992b196513e3d3, a1: 3, a3: 0x8d7b45170410e145, a5: 0x8c3094d3e996889d, a7: 0x3596e4dd6f764476}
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
    expect: {a2: 0x96283e48db3026b, a4: 0xf9556dcf2497eb6d, a6: 0xedb53b73364acd85, s0: 0xe24e0bc8eb286826, t: [-12, -11, -10, 0xa0c4ae984e62cd62]}
  - name: a product through U as a multiplicand, at 1 to 4
    given: {a0: 0x3a29df2186228bb2, a1: 3, a3: 0x8fcb91265d298f7e, a5: 0x91cb39e0e7b66230, a7: 0xe972785f852dd0e2}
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
    expect: {a2: 0xb78d82db736e942, a4: 0xe281a5946760b6e, a6: 0x202508e8256973b0, s0: 0x35063b5bae9c57f2, u: [-12, -11, -10, 0xbc57691e8f8972a6]}
  - name: a product through T as a multiplier, at 1 to 4
    given: {a0: 0xe5498ac97c929efd, a1: 3, a3: 0x3a27222c213d4f27, a5: 0x398dbc02b1e38c3c, a7: 0x39f139ae388e08cd}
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
    expect: {a2: 0xf95e115612796e5, a4: 0xb60338d2b27c85f, a6: 0x5fb9c1840ffee1c, s0: 0x97b071ffcfe4f35, t: [-12, -11, -10, 0xadd3ad0aa9aa1a67]}
  - name: a product through U as a multiplier, at 1 to 4
    given: {a0: 0x3c31800c44a3eeae, a1: 3, a3: 0xea8a82fc7cb66ba9, a5: 0x92570d58f0b63a08, a7: 0xe7926a217da8ad09}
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
    expect: {a2: 0x1dbd806e69c3641e, a4: 0x3ede9ae06269c8f1, a6: 0x250f782076680a48, s0: 0x2425bb2d6aee1551, u: [-12, -11, -10, 0xb6b73e6478fa071b]}
  - name: a product through T as an addend, at 1 to 4
    given: {a0: 0x939342a64c945521, a1: 3, a3: 0x38c979166cdf6aa1, a5: 0x94fc646faa644e2a, a7: 0x92b88232387daf3a}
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
    expect: {a2: 0xbab9c7f2e5bcff6c, a4: 0xaa5c6b43469e3fec, a6: 0xbef52d4eff2cea87, s0: 0xb8298696a9790db7, t: [-12, -11, -10, 0xb8298696a9790dae]}
  - name: a product through U as an addend, at 1 to 4
    given: {a0: 0xe70baf8ed6b0e5f5, a1: 3, a3: 0x91d71dd5841a5a71, a5: 0x8d85a8c0f8444385, a7: 0x9131909d427faab2}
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
    expect: {a2: 0xb5230eac8412b1e8, a4: 0xb58559808c4f0f5c, a6: 0xa890fa42e8ccca98, s0: 0xb394b1d7c77f001f, u: [-12, -11, -10, 0xb394b1d7c77f0016]}
  - name: a product through T as a dividend, at 1 to 4
    given: {a0: 0x37b7e9466afeef4b, a1: 3, a2: 0xfff1, a4: 0x3646da99e277c478, a6: 0x3a8e27a3377eb44c, s0: 0xe4695befbeb0a39c}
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
    expect: {a3: 0xffffffffffff219a, a5: 0xffffffffffffe88e, a7: 0xffffffffffff0bd7, s1: 0xffffffffffff7423, t: [-12, -11, -10, 0xad3c13cf3c11ead4]}
  - name: a product through U as a dividend, at 1 to 4
    given: {a0: 0xe37817718f8edf52, a1: 3, a2: 0xfff1, a4: 0xe9d6ff07e9ac0be5, a6: 0x37dc11245da58bef, s0: 0xe2b543b24e56eb6d}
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
    expect: {a3: 0xfffffffffffffd16, a5: 0xffffffffffff01c0, a7: 0xffffffffffff5354, s1: 0xffffffffffff3dff, u: [-12, -11, -10, 0xa81fcb16eb04c247]}
  - name: a product through T as a divisor, at 1 to 4
    given: {a0: 0x39a5aff67ebd87c9, a1: 3, a2: 0x800000000000004d, a4: 0x8f86ddf6f8d717bd, a6: 0x3c9cea6b62fa2a50, s0: 0x91d2eff93e57c77e}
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
    expect: {a3: 1, a5: 1, a7: 1, s1: 1, t: [-12, -11, -10, 0xb578cfebbb07567a]}
  - name: a product through U as a divisor, at 1 to 4
    given: {a0: 0xe938237eb725a885, a1: 3, a2: 0x800000000000004d, a4: 0x92bff676eb214194, a6: 0xe808bd27971bb370, s0: 0xe09f083a97df9c69}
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
    expect: {a3: 1, a5: 1, a7: 1, s1: 1, u: [-12, -11, -10, 0xa1dd18afc79ed53b]}
  - name: a product through T as a load's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: b534, 0x440: a5e4, 0x480: f9a8, 0x4c0: 2d02}}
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
    expect: {a2: 0x34b5, a4: 0xe4a5, a6: 0xa8f9, s0: 0x22d, t: [-12, -11, -10, 0x4c0]}
  - name: a product through U as a load's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: 23f8, 0x440: c70c, 0x480: 1b55, 0x4c0: a14e}}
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
    expect: {a2: 0xf823, a4: 0xcc7, a6: 0x551b, s0: 0x4ea1, u: [-12, -11, -10, 0x4c0]}
  - name: a product through T as a load's index, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaac, a1: 3, a2: 0x400, a4: 2, a5: 0x440, a7: 0x480, s1: 0x5555555555555557, s2: 0x4c0, memory: {0x400: 759d597bc759e78b, 0x440: 9b97fd771f253d39, 0x480: 17bfcf1d2dbb3f45, 0x4c0: d1d10f1941e79927}}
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
      mul a0, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      lbu [a7, t#3], ->s0
      c.movi 0, ->t
      mul s1, a1, ->t
      (c.movi 0, ->t)*3
      lbu [s2, t#4], ->s3
      C.BSTOP
    expect: {a3: 0xc7, a6: 61, s0: 45, s3: 0xe7, t: [0, 0, 0, 5]}
  - name: a product through U as a load's index, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaac, a1: 3, a2: 0x400, a4: 0x5555555555555557, a5: 0x440, a7: 2, s0: 0x480, s2: 0xaaaaaaaaaaaaaaad, s3: 0x4c0, memory: {0x400: b981cf6d5dbf5d05, 0x440: 0fbd7917b7c3b3ed, 0x480: 57957b53f517b157, 0x4c0: 5f23eb5de14de1bf}}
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
      (c.movi 0, ->u)*3
      lbu [s3, u#4], ->s4
      C.BSTOP
    expect: {a3: 93, a6: 0xc3, s1: 0xb1, s4: 0xbf, u: [0, 0, 0, 7]}
  - name: a product through T as a store's data, at 1 to 4
    given: {a0: 0x38cdd1cac21b023a, a1: 3, a2: 0x400, a3: 0x37733f73e6704f52, a4: 0x440, a5: 0x3a38ff55669a8c38, a6: 0x480, a7: 0xea370c81f2d7ba2d, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xbea52585d8872e87], memory: {0x400: ae065146607569aa, 0x440: f6ed50b35bbe59a6, 0x480: a8a4cf3300feaaae, 0x4c0: 872e87d88525a5be}}
  - name: a product through U as a store's data, at 1 to 4
    given: {a0: 0x8bdb211ee7a34112, a1: 3, a2: 0x400, a3: 0x3a882c1d9ee3507a, a4: 0x440, a5: 0x90988baeccbf4909, a6: 0x480, a7: 0xe3efdf52962b5954, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xabcf9df7c2820bfc], memory: {0x400: 36c3e9b65c6391a3, 0x440: 6ef1a9dc588498af, 0x480: 1bdb3d660ca3c9b1, 0x4c0: fc0b82c2f79dcfab}}
  - name: a product through T as a pair's second data, at 1 to 4
    given: {a0: 0x926ceab7b244d629, a1: 3, a2: 0x400, a3: 0xe6a0148925366261, a4: 0x440, a5: 0x357cbaa2c83d96e6, a6: 0x480, a7: 0xe654445c36235df5, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xb2fccd14a26a19df], memory: {0x400: 0300000000000000 7b82ce1627c046b7, 0x440: 0300000000000000 2327a36f9b3de0b3, 0x480: 0300000000000000 b2c4b858e82f76a0, 0x4c0: 0300000000000000 df196aa214cdfcb2}}
  - name: a product through U as a pair's second data, at 1 to 4
    given: {a0: 0xe6de0416f15cbcbc, a1: 3, a2: 0x400, a3: 0x3f3b105fcc574389, a4: 0x440, a5: 0xe76bd8933b40a2d1, a6: 0x480, a7: 0xe6dbeabb4c8addf3, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xb493c031e5a099d9], memory: {0x400: 0300000000000000 343616d4440c9ab4, 0x440: 0300000000000000 9bca05651f31b1bd, 0x480: 0300000000000000 73e8c1b1b98943b6, 0x4c0: 0300000000000000 d999a0e531c093b4}}
  - name: a product through T as a store's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a2: 0x55555555555556c0, a3: 0x180, a4: 0xaaaaaaaaaaaaac40, memory: {0x400: dff6, 0x440: 4540, 0x480: 03e6, 0x4c0: d306}}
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
  - name: a product through U as a store's base, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a2: 0x55555555555556c0, a3: 0x180, a4: 0xaaaaaaaaaaaaac40, memory: {0x400: 2310, 0x440: d533, 0x480: ed17, 0x4c0: 1772}}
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
    given: {a0: 0xaaaaaaaaaaaaaaac, a1: 3, a2: 0x400, a3: 2, a4: 0x440, a5: 0x5555555555555557, a6: 0x480, a7: 0xaaaaaaaaaaaaaaad, s0: 0x4c0}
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
      mul a7, a1, ->t
      (c.movi 0, ->t)*3
      sb a1, [s0, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 7], memory: {0x404: 03, 0x446: 03, 0x485: 03, 0x4c7: 03}}
  - name: a product through U as a store's index, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaaaad, a1: 3, a2: 0x400, a3: 0x5555555555555557, a4: 0x440, a5: 1, a6: 0x480, a7: 0x4c0}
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
      mul a3, a1, ->u
      (c.movi 0, ->u)*3
      sb a1, [a7, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 5], memory: {0x407: 03, 0x445: 03, 0x483: 03, 0x4c5: 03}}
  - name: a product through T as an atomic's address, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: afc1, 0x440: 4977, 0x480: 8db3, 0x4c0: e3d3}}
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
    expect: {a2: 0xc1af, a4: 0x7749, a6: 0xb38d, s0: 0xd3e3, t: [-12, -11, -10, 0x4c0], memory: {0x400: b2, 0x440: 4c, 0x480: 90, 0x4c0: e6}}
  - name: a product through U as an atomic's address, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaac00, a1: 3, a3: 0x55555555555556c0, a5: 0x180, a7: 0xaaaaaaaaaaaaac40, memory: {0x400: 3136, 0x440: c5c9, 0x480: 7b6b, 0x4c0: 5191}}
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
    expect: {a2: 0x3631, a4: 0xc9c5, a6: 0x6b7b, s0: 0x9151, u: [-12, -11, -10, 0x4c0], memory: {0x400: 34, 0x440: c8, 0x480: 7e, 0x4c0: 54}}
  - name: a product through T as an atomic's operand, at 1 to 4
    given: {a0: 0x3f92c9fdfcfbf301, a1: 3, a2: 0x400, a3: 0x9537894ba6f35eaf, a4: 0x440, a5: 0x8df80114b239df25, a6: 0x480, a7: 0x35ee719ba2b0a71c, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xa1cb54d2e811f554], memory: {0x400: 03d9f3f6f95db8be, 0x440: 0d1cdaf4e29ba6bf, 0x480: 6f9dad163e03e8a9, 0x4c0: 54f511e8d254cba1}}
  - name: a product through U as an atomic's operand, at 1 to 4
    given: {a0: 0xe59f7572ec200efc, a1: 3, a2: 0x400, a3: 0x92bc3675684c2a49, a4: 0x440, a5: 0xe7fa14dcd01afb45, a6: 0x480, a7: 0xe48d709bd04d2358, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xada851d370e76a08], memory: {0x400: f42c60c45860deb0, 0x440: db7ee43860a334b8, 0x480: cff15070963eeeb7, 0x4c0: 086ae770d351a8ad}}
  - name: a product through T as a CAS's new value, at 1 to 4
    given: {a0: 0xe5b8e98d97db172a, a1: 3, a2: 0x400, a3: 0x939aa51e648de5a1, a4: 0x440, a5: 0xe3fb8478ef0ad4d3, a6: 0x480, a7: 0x94414b9a4ac06113, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xbcc3e2cee0412339], memory: {0x400: 7e4591c7a8bc2ab1, 0x440: e3b0a92d5befcfba, 0x480: 797e20cd6a8df2ab, 0x4c0: 392341e0cee2c3bc}}
  - name: a product through U as a CAS's new value, at 1 to 4
    given: {a0: 0x94f056daf472d7c8, a1: 3, a2: 0x400, a3: 0x8e0e49dc4bdb3efa, a4: 0x440, a5: 0xe67d51ed84452976, a6: 0x480, a7: 0x3bf4cbca2a2c123e, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xb3de635e7e8436ba], memory: {0x400: 588758dd9004d1be, 0x440: eebc91e394dd2aaa, 0x480: 627ccf8cc8f577b3, 0x4c0: ba36847e5e63deb3}}
  - name: a product through T as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x3956aed6b83cc01e, a1: 3, a3: 0x3ca0ae2775cfd790, a5: 0x917b0a438e57b47f, a7: 0xea4b561911449f18}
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
    expect: {a2: 0xac040c8428b6405a, a4: 0xb5e20a76616f86b0, a6: 0xb4711ecaab071d7d, s0: 0xbee2024b33cddd48, t: [-12, -11, -10, 0xbee2024b33cddd48], flags: inexact}
  - name: a product through U as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x36ca3ba1e4fb21c1, a1: 3, a3: 0x8bfd5bf9255b81dc, a5: 0x3fce8c2c66ac031e, a7: 0x8c30b73c3b7ac402}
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
    expect: {a2: 0xa45eb2e5aef16543, a4: 0xa3f813eb70128594, a6: 0xbf6ba4853404095a, s0: 0xa49225b4b2704c06, u: [-12, -11, -10, 0xa49225b4b2704c06], flags: inexact}
  - name: a product through T as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x8c7cf946c1729180, a1: 3, a3: 0x944da1dcdde3a715, a5: 0x3f6e81708abe7e64, a7: 0x3fc218382e2a7347}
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
    expect: {a2: 0x2576ebd44457b480, a4: 0x3ce8e59699aaf53f, a6: 0x3e4b8451a03b7b2c, s0: 0x3f4648a88a7f59d5, t: [-12, -11, -10, 0xbf4648a88a7f59d5], flags: inexact}
  - name: a product through U as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xe0c58942c8aeb2f1, a1: 3, a3: 0x3c76eb5b1b154bd2, a5: 0xe776908ae3054088, a7: 0x3a9ca0be3bf8d59e}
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
    expect: {a2: 0x22509bc85a0c18d3, a4: 0x3564c211513fe376, a6: 0x3663b1a0a90fc198, s0: 0x2fd5e23ab3ea80da, u: [-12, -11, -10, 0xafd5e23ab3ea80da], flags: inexact}
  - name: a product through T as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x95109f66fdc47b68, a1: 3, a3: 0x37aae62cb358ad1e, a5: 0x910b9a31a91d6db5, a7: 0x3a23fb0c7cca16b1}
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
    expect: {a2: 0xbf31de34f94d7238, a4: 0xa700b2861a0a075a, a6: 0xb322ce94fb58491f, s0: 0xae6bf125765e4413, t: [-12, -11, -10, 0xae6bf125765e4413]}
  - name: a product through U as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x8cd0b083d1ede7ad, a1: 3, a3: 0x370b7ef533f33730, a5: 0x91797069e5aa6577, a7: 0x3c1ce32c6ec8be4a}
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
    expect: {a2: 0xa672118b75c9b707, a4: 0xa5227cdf9bd9a590, a6: 0xb46c513db0ff3065, s0: 0xb456a9854c5a3ade, u: [-12, -11, -10, 0xb456a9854c5a3ade]}
  - name: a product through T as a condition's left, at 1 to 4
    given: {a0: 0x8af1a0c6a78f5499, a1: 3, a2: 0xa0d4e253f6adfdcb, a3: 0x94797ff6612bd8ae, a4: 0xbd6c7fe323838a0a, a5: 0xe65f65e47ce4ece9, a6: 0xb31e31ad76aec6bb, a7: 0x35a4c6b8785b5dfb, s0: 0xa0ee5429691219f1}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      mul a0, a1, ->t
      setc.eq t#1, a2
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
      setc.eq t#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq t#4, s0
      C.BSTOP
    expect: {tpc: 0x500, t: [-12, -11, -10, 0xa0ee5429691219f1]}
  - name: a product through U as a condition's left, at 1 to 4
    given: {a0: 0x8f986a21dcfe4648, a1: 3, a2: 0xaec93e6596fad2d8, a3: 0x91d11db82378943f, a4: 0xb57359286a69bcbd, a5: 0x3706b10dfba7b520, a6: 0xa5141329f2f71f60, a7: 0x3dc01a9948070ab1, s0: 0xb9404fcbd8152013}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      mul a0, a1, ->u
      setc.eq u#1, a2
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
    expect: {tpc: 0x414, u: [-12, -11, -10, 0xb9404fcbd8152013]}
  - name: a product through T as a condition's right, at 1 to 4
    given: {a0: 0xe8f869800505e95a, a1: 3, a2: 0xbae93c800f11bc0e, a3: 0xe28dd019b6e7141f, a4: 0xa7a9704d24b53c5d, a5: 0x91d155a5714f7d5b, a6: 0xb57400f053ee7811, a7: 0x3c696ff5d041c2f0, s0: 0xb53c4fe170c548d0}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      mul a0, a1, ->t
      setc.eq a2, t#1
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
      setc.eq a6, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      mul a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.eq s0, t#4
      C.BSTOP
    expect: {tpc: 0x410, t: [-12, -11, -10, 0xb53c4fe170c548d0]}
  - name: a product through U as a condition's right, at 1 to 4
    given: {a0: 0x3b8fe616a1c3ebbe, a1: 3, a2: 0xb2afb243e54bc33a, a3: 0xe64817a25788b2ae, a4: 0xb2d846e7069a180a, a5: 0x91a962e8dcddb70f, a6: 0xb4fc28ba9699252d, a7: 0xe407e8edd411962f, s0: 0xac17bac97c34c28d}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      mul a0, a1, ->u
      setc.eq a2, u#1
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
    expect: {tpc: 0x324, u: [-12, -11, -10, 0xac17bac97c34c28d]}
  - name: a product through T as a bundle's target, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaab58, a1: 3, a3: 0x106, a5: 0xaaaaaaaaaaaaac0c, a7: 0xaaaaaaaaaaaaac66}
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
    expect: {tpc: 0x53a, a2: 0x20a, a4: 0x314, a6: 0x426, s0: 0x534, t: [-12, -11, -10, 0x532]}
  - name: a product through U as a bundle's target, at 1 to 4
    given: {a0: 0xaaaaaaaaaaaaab58, a1: 3, a3: 0x108, a5: 0xaaaaaaaaaaaaac0c, a7: 0x5555555555555710}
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
    expect: {tpc: 0x538, a2: 0x20a, a4: 0x31a, a6: 0x426, s0: 0x532, u: [-12, -11, -10, 0x530]}
  - name: a product through T as a jump's target, at 1 to 4
    given: {a0: 0xae, a1: 3, a3: 0x106, a5: 0xaaaaaaaaaaaaac08, a7: 0xaaaaaaaaaaaaac60}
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
    expect: {tpc: 0x526, a2: 0x20a, a4: 0x312, a6: 0x418, s0: 0x520, t: [-12, -11, -10, 0x520]}
  - name: a product through U as a jump's target, at 1 to 4
    given: {a0: 0x5555555555555602, a1: 3, a3: 0xaaaaaaaaaaaaabb2, a5: 0xaaaaaaaaaaaaac0a, a7: 0xaaaaaaaaaaaaac62}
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
    expect: {tpc: 0x52c, a2: 0x206, a4: 0x316, a6: 0x41e, s0: 0x526, u: [-12, -11, -10, 0x526]}
  - name: a product through T as a system register's value, at 1 to 4
    given: {a0: 0xe2a8abf33e03389c, a1: 3, a3: 0x9410448ca86cdda0, a5: 0xe8930658567ccb88, a7: 0xe6e85b02661cb5bb}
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
    expect: {a2: 0xa7fa03d9ba09a9d4, a4: 0xbc30cda5f94698e0, a6: 0xb9b9130903766298, s0: 0xb4b9110732562131, t: [-12, -11, -10, 0xb4b9110732562131]}
  - name: a product through U as a system register's value, at 1 to 4
    given: {a0: 0xe9a3b47d49e1231f, a1: 3, a3: 0x3d7048edb632afff, a5: 0xe0f9429f693f8073, a7: 0xe0faeb7a8e43cb5f}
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
    expect: {a2: 0xbceb1d77dda3695d, a4: 0xb850dac922980ffd, a6: 0xa2ebc7de3bbe8159, s0: 0xa2f0c26faacb621d, u: [-12, -11, -10, 0xa2f0c26faacb621d]}
  - name: a high product through T as a sum's left, at 1 to 4
    given: {a0: 0xddcbb1a003e20000, a1: 0x800000000000, a2: 3, a4: 0xd83db66c77680000, a6: 0xd53cfeaa84e00000, s0: 0xd2f1c81874c00000}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      hl.mul a0, a1, ->ra, t
      add t#1, a2, ->a3
      c.movi -2, ->t
      hl.mul a4, a1, ->ra, t
      addi x3, 1, ->x3
      add t#1, a2, ->a5
      c.movi -3, ->t
      hl.mul a6, a1, ->ra, t
      (addi x3, 1, ->x3)*2
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.mul s0, a1, ->ra, t
      (addi x3, 1, ->x3)*3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffeee5d8d001f4, a5: 0xffffec1edb363bb7, a7: 0xffffea9e7f554273, s1: 0xffffe978e40c3a63, x3: 6, t: [0xffffe978e40c3a60, -4, 0xffffea9e7f554270, -3]}
  - name: a high product through T as a sum's left, at 5 to 8
    given: {a0: 0xd61c69a8c6440000, a1: 0x800000000000, a2: 3, a4: 0xdb748469390e0000, a6: 0xdf6d7a73a4e20000, s0: 0xd0be693f26140000}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.mul a0, a1, ->ra, t
      (addi x3, 1, ->x3)*4
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.mul a4, a1, ->ra, t
      (addi x3, 1, ->x3)*5
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.mul a6, a1, ->ra, t
      (addi x3, 1, ->x3)*6
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.mul s0, a1, ->ra, t
      (addi x3, 1, ->x3)*7
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffeb0e34d46325, a5: 0xffffedba42349c8a, a7: 0xffffefb6bd39d274, s1: 0xffffe85f349f930d, x3: 22, t: [0xffffe85f349f930a, -8, 0xffffefb6bd39d271, -7]}
  - name: a high product through U as a sum's left, at 1 to 4
    given: {a0: 0xd7b0b9ef7dd00000, a1: 0x800000000000, a2: 3, a4: 0xdfabb96a31c20000, a6: 0xd0fe6fcb5fac0000, s0: 0xd2fcf3e690640000}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      hl.mul a0, a1, ->ra, u
      add u#1, a2, ->a3
      c.movi -2, ->u
      hl.mul a4, a1, ->ra, u
      addi x3, 1, ->x3
      add u#1, a2, ->a5
      c.movi -3, ->u
      hl.mul a6, a1, ->ra, u
      (addi x3, 1, ->x3)*2
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.mul s0, a1, ->ra, u
      (addi x3, 1, ->x3)*3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffebd85cf7beeb, a5: 0xffffefd5dcb518e4, a7: 0xffffe87f37e5afd9, s1: 0xffffe97e79f34835, x3: 6, u: [0xffffe97e79f34832, -4, 0xffffe87f37e5afd6, -3]}
  - name: a high product through U as a sum's left, at 5 to 8
    given: {a0: 0xd50fb9e010f00000, a1: 0x800000000000, a2: 3, a4: 0xdb1b2a88415c0000, a6: 0xdb65ff190fbc0000, s0: 0xd314f4a0c48e0000}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.mul a0, a1, ->ra, u
      (addi x3, 1, ->x3)*4
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.mul a4, a1, ->ra, u
      (addi x3, 1, ->x3)*5
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.mul a6, a1, ->ra, u
      (addi x3, 1, ->x3)*6
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.mul s0, a1, ->ra, u
      (addi x3, 1, ->x3)*7
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffea87dcf0087b, a5: 0xffffed8d954420b1, a7: 0xffffedb2ff8c87e1, s1: 0xffffe98a7a50624a, x3: 22, u: [0xffffe98a7a506247, -8, 0xffffedb2ff8c87de, -7]}
  - name: a quotient through T as a sum's left, at 1 to 4
    given: {a0: 0xc70741585881b299, a1: 3, a3: 0xc4c20ccc3f1def33, a5: 0xcce108bc929516ee, a7: 0xc6655f4c4181eb4a}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xed026b1d72d5e636, a4: 0xec40aeeebfb4a514, a6: 0xeef5ad9430dc5cfd, s0: 0xeccc75196b2b4e71, x3: 6, t: [0xeccc75196b2b4e6e, -4, 0xeef5ad9430dc5cfa, -3]}
  - name: a quotient through T as a sum's left, at 5 to 8
    given: {a0: 0xcff83f4b8c874f56, a1: 3, a3: 0xc930d9d3521292f8, a5: 0xcba7849654496db5, a7: 0xbfbc6b1ded341693}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      div a0, a1, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      div a3, a1, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      div a5, a1, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      div a7, a1, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xeffd6a6e842d1a75, a4: 0xedbaf34670b0dbab, a6: 0xee8d2c321c1879ea, s0: 0xea9423b4a466b234, x3: 22, t: [0xea9423b4a466b231, -8, 0xee8d2c321c1879e7, -7]}
  - name: a quotient through U as a sum's left, at 1 to 4
    given: {a0: 0xb8b9e66d8b06d407, a1: 3, a3: 0xbe9cdcf1be704592, a5: 0xc79989708dfc0c78, a7: 0xc80094bea778cc13}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xe83df779d90246b0, a4: 0xea3449a5ea256c89, a6: 0xed332dd02f54042b, s0: 0xed5586ea37d2eeb4, x3: 6, u: [0xed5586ea37d2eeb1, -4, 0xed332dd02f540428, -3]}
  - name: a quotient through U as a sum's left, at 5 to 8
    given: {a0: 0xcedf4abf61d35eab, a1: 3, a3: 0xcb8ce1377f06932b, a5: 0xc881b903ee9523cd, a7: 0xc89264a09f193a53}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      div a0, a1, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      div a3, a1, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      div a5, a1, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      div a7, a1, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xef9fc395209bca3c, a4: 0xee844b127facdbbc, a6: 0xed8093014f870bf2, s0: 0xed86218adfb31374, x3: 22, u: [0xed86218adfb31371, -8, 0xed8093014f870bef, -7]}
  - name: a quotient through T as a sum's right, at 1 to 4
    given: {a0: 0xc35d862f70b1823a, a1: 3, a3: 0xc4b75eda0a46a0a5, a5: 0xc0cc88843ea3ef61, a7: 0xc7617050c4f386a7}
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
    expect: {a2: 0x1436289ada6f7f45, a4: 0x13c2e061fc931fcc, a6: 0x151127d3eb1eb038, s0: 0x12df853a69042876, t: [-12, -11, -10, 0xed207ac596fbd78d]}
  - name: a quotient through U as a sum's right, at 1 to 4
    given: {a0: 0xc41fcfa99ed09301, a1: 3, a3: 0xcdfad6228e9c6fdd, a5: 0xc3e22c05922078f1, a7: 0xbe97685530bf37da}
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
    expect: {a2: 0x13f5657220652458, a4: 0x10ac6349d0768564, a6: 0x1409f15379f52d08, s0: 0x15cd87e39a6aed65, u: [-12, -11, -10, 0xea32781c6595129e]}
  - name: a quotient through T as a shifted value, at 1 to 4
    given: {a0: 0xc30ba26ab0d453b8, a1: 3, a3: 0xc828a573da6bd5f2, a5: 0xc1079b5948fd535e, a7: 0xb99d5eab1d3f0acf}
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
    expect: {a2: 0x5d745bc72ce0df40, a4: 0x6b170e8a4674e530, a6: 0x581448ee17f8de50, s0: 0x444e51c84dfd7228, t: [-12, -11, -10, 0xe889ca3909bfae45]}
  - name: a quotient through U as a shifted value, at 1 to 4
    given: {a0: 0xbad810626b6069ad, a1: 3, a3: 0xc6ab9e67b57178b5, a5: 0xcd7f96c50e972a03, a7: 0xbdca2894d69adcb5}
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
    expect: {a2: 0x4795810673abc478, a4: 0x671efbbf392e9738, a6: 0x79543cb826e87008, s0: 0x4f706c37919cf738, u: [-12, -11, -10, 0xe9ee0d86f2339ee7]}
  - name: a quotient through T as a shift amount, at 1 to 4
    given: {a0: 18, a1: 3, a3: 9, a6: 21}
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
      div a0, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sll a1, t#3, ->a5
      c.movi 0, ->t
      div a6, a1, ->t
      (c.movi 0, ->t)*3
      sll a1, t#4, ->a7
      C.BSTOP
    expect: {a2: 0xc0, a4: 24, a5: 0xc0, a7: 0x180, t: [0, 0, 0, 7]}
  - name: a quotient through U as a shift amount, at 1 to 4
    given: {a0: 9, a1: 3, a3: 18, a5: 21}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      sll a1, u#1, ->a2
      c.movi 0, ->u
      div a3, a1, ->u
      c.movi 0, ->u
      sll a1, u#2, ->a4
      c.movi 0, ->u
      div a5, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sll a1, u#3, ->a6
      c.movi 0, ->u
      div a3, a1, ->u
      (c.movi 0, ->u)*3
      sll a1, u#4, ->a7
      C.BSTOP
    expect: {a2: 24, a4: 0xc0, a6: 0x180, a7: 0xc0, u: [0, 0, 0, 6]}
  - name: a quotient through T as a bit field's source, at 1 to 4
    given: {a0: 0xcc8202993138f70f, a1: 3, a3: 0xc59670ba1213426c, a5: 0xc078035253cab028, a7: 0xbe8f0bd213360787}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div a0, a1, ->t
      bxu t#1, 0, 63, ->a2
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      bxu t#2, 0, 63, ->a4
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 63, ->a6
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 63, ->s0
      C.BSTOP
    expect: {a2: 0x6ed600ddbb12fd05, a4: 0x6c877ae8b0b11624, a6: 0x6ad2abc61bee3ab8, s0: 0x6a2fae9b5bbcad2d, t: [-12, -11, -10, 0xea2fae9b5bbcad2d]}
  - name: a quotient through U as a bit field's source, at 1 to 4
    given: {a0: 0xcd6a038dff391b26, a1: 3, a3: 0xc7ddbd3eb37154d3, a5: 0xcbfa33ace6e1675d, a7: 0xc9609d0c72ab7e90}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div a0, a1, ->u
      bxu u#1, 0, 63, ->a2
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      bxu u#2, 0, 63, ->a4
      c.movi -3, ->u
      div a5, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 63, ->a6
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 63, ->s0
      C.BSTOP
    expect: {a2: 0x6f235684aa685e62, a4: 0x6d49e9bf9125c6f1, a6: 0x6ea8bbe44cf5cd1f, s0: 0x6dcadf0426392a30, u: [-12, -11, -10, 0xedcadf0426392a30]}
  - name: a quotient through T as a predicate, at 1 to 4
    given: {a0: 21, a1: 3, a3: 18, a6: 9}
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
      (c.movi 0, ->t)*3
      csel t#4, a1, zero, ->a7
      C.BSTOP
    expect: {a2: 3, a4: 3, a5: 3, a7: 3, t: [0, 0, 0, 3]}
  - name: a quotient through U as a predicate, at 1 to 4
    given: {a0: 12, a1: 3, a4: 18, a6: 15}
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
      (c.movi 0, ->u)*3
      csel u#4, a1, zero, ->a7
      C.BSTOP
    expect: {a2: 3, a3: 3, a5: 3, a7: 3, u: [0, 0, 0, 5]}
  - name: a quotient through T as a false predicate, at 1 to 4
    given: {a0: 3, a1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      div zero, a0, ->t
      csel t#1, a1, a0, ->a2
      c.movi -2, ->t
      div zero, a0, ->t
      c.movi -10, ->t
      csel t#2, a1, a0, ->a3
      c.movi -3, ->t
      div zero, a0, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      csel t#3, a1, a0, ->a4
      c.movi -4, ->t
      div zero, a0, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      csel t#4, a1, a0, ->a5
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a5: 3, t: [-12, -11, -10, 0]}
  - name: a quotient through U as a false predicate, at 1 to 4
    given: {a0: 3, a1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      div zero, a0, ->u
      csel u#1, a1, a0, ->a2
      c.movi -2, ->u
      div zero, a0, ->u
      c.movi -10, ->u
      csel u#2, a1, a0, ->a3
      c.movi -3, ->u
      div zero, a0, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      csel u#3, a1, a0, ->a4
      c.movi -4, ->u
      div zero, a0, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      csel u#4, a1, a0, ->a5
      C.BSTOP
    expect: {a2: 3, a3: 3, a4: 3, a5: 3, u: [-12, -11, -10, 0]}
  - name: a quotient through T as a true choice, at 1 to 4
    given: {a0: 0xca8a70d420ad5f6c, a1: 3, a3: 0xb82d817d7028cddf, a5: 0xc24c63dcc719700f, a7: 0xcb5ea80601214353}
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
    expect: {a2: 0xee2e259c0ae47524, a4: 0xe80f2b29d00d99f5, a6: 0xeb6ecbf4425dd005, s0: 0xee74e2acab0b1671, t: [-12, -11, -10, 0xee74e2acab0b1671]}
  - name: a quotient through U as a true choice, at 1 to 4
    given: {a0: 0xbb8d4bd21c1972c1, a1: 3, a3: 0xc6143b2bcd90d564, a5: 0xcfd6f90cc97d6e7a, a7: 0xc0ac46b950008f92}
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
    expect: {a2: 0xe92f1946095dd0eb, a4: 0xecb1690e99daf1cc, a6: 0xeff253044329cf7e, s0: 0xeae417931aaada86, u: [-12, -11, -10, 0xeae417931aaada86]}
  - name: a quotient through T as a false choice, at 1 to 4
    given: {a0: 0xc0228e745019bc46, a1: 3, a3: 0xc34925d67a799241, a5: 0xc2d7d846e921cfde, a7: 0xc62913a938608e78}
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
    expect: {a2: 0xeab62f7c1ab33ec2, a4: 0xebc30c9cd37ddb6b, a6: 0xeb9d4817a30b454a, s0: 0xecb85be312cada28, t: [-12, -11, -10, 0xecb85be312cada28]}
  - name: a quotient through U as a false choice, at 1 to 4
    given: {a0: 0xc71ae799c0e1ffca, a1: 3, a3: 0xc2bfbb1de411a1f5, a5: 0xcdaf3626f1c379ac, a7: 0xba7ab9ab0ad958ab}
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
    expect: {a2: 0xed08f7ddeaf5ffee, a4: 0xeb953e5f4c05e0a7, a6: 0xef3a676250967de4, s0: 0xe8d39339039dc839, u: [-12, -11, -10, 0xe8d39339039dc839]}
  - name: a quotient through T as a comparison's left, at 1 to 4
    given: {a0: 0xc374bdc4ae0fa5d0, a1: 3, a2: 0xebd19496e4afe1f0, a4: 0xc98482983888ae19, a5: 0xedd6d632bd82e4b3, a7: 0xc338b45db4e25ede, s0: 0xebbd917491a0ca4a, s2: 0xcb189a0276513f04, s3: 0xee5d88ab7cc5bfac}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0xee5d88ab7cc5bfac]}
  - name: a quotient through U as a comparison's left, at 1 to 4
    given: {a0: 0xbf8a2d20737b7b20, a1: 3, a2: 0xea836460267e7e60, a4: 0xc72e9f4b75890cc9, a5: 0xed0f8a6e7c830443, a7: 0xb8fac12724f024eb, s0: 0xe85395b7b6fab6f9, s2: 0xbada942916d1847d, s3: 0xe8f386b85cf0817f}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xe8f386b85cf0817f]}
  - name: a quotient through T as a comparison's right, at 1 to 4
    given: {a0: 0xbbe6ffb96cb651ea, a1: 3, a2: 0xe94cffe879921b4e, a4: 0xb81217350c2a75d4, a5: 0xe80607bc59637c9c, a7: 0xcdb9a6a96f32f1d7, s0: 0xef3de2387a66509d, s2: 0xc58017d9e46157f8, s3: 0xec8007f34c2072a8}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, t: [-12, -11, -10, 0xec8007f34c2072a8]}
  - name: a quotient through U as a comparison's right, at 1 to 4
    given: {a0: 0xc3a8b543005d779f, a1: 3, a2: 0xebe2e71655747d35, a4: 0xcc18ed6a6d395a8f, a5: 0xeeb2f9ce24687385, a7: 0xc40fc2883b518836, s0: 0xec0540d813c5d812, s2: 0xc2ab5a911de72f72, s3: 0xeb8e7385b4a26526}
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
    expect: {a3: 1, a6: 1, s1: 1, s4: 1, u: [-12, -11, -10, 0xeb8e7385b4a26526]}
  - name: a quotient through T as a multiplicand, at 1 to 4
    given: {a0: 0xc4324b1928e6e6f1, a1: 3, a3: 0xbe95c8031f3db4f0, a5: 0xcae1da814d0d74d4, a7: 0xba2fcef62b40268f}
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
    expect: {a2: 0xc4324b1928e6e6f1, a4: 0xbe95c8031f3db4f0, a6: 0xcae1da814d0d74d4, s0: 0xba2fcef62b40268f, t: [-12, -11, -10, 0xe8ba9a520e6ab785]}
  - name: a quotient through U as a multiplicand, at 1 to 4
    given: {a0: 0xbeb85e6ea5bfb451, a1: 3, a3: 0xc0d49f5116c3f42a, a5: 0xc3ff525fec618b66, a7: 0xcf75e55af3506b26}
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
    expect: {a2: 0xbeb85e6ea5bfb451, a4: 0xc0d49f5116c3f42a, a6: 0xc3ff525fec618b66, s0: 0xcf75e55af3506b26, u: [-12, -11, -10, 0xefd1f71e511ace62]}
  - name: a quotient through T as a multiplier, at 1 to 4
    given: {a0: 0xc4205edb242d60e7, a1: 3, a3: 0xbafbd21969c71b12, a5: 0xc9409f81312b81af, a7: 0xc3f6bb53a065ca7e}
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
    expect: {a2: 0xc4205edb242d60e7, a4: 0xbafbd21969c71b12, a6: 0xc9409f81312b81af, s0: 0xc3f6bb53a065ca7e, t: [-12, -11, -10, 0xebfce91be021ee2a]}
  - name: a quotient through U as a multiplier, at 1 to 4
    given: {a0: 0xc7845befa43594b8, a1: 3, a3: 0xc64c30e807e63e3c, a5: 0xc8d29c11b798a855, a7: 0xbb5cf529e344b537}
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
    expect: {a2: 0xc7845befa43594b8, a4: 0xc64c30e807e63e3c, a6: 0xc8d29c11b798a855, s0: 0xbb5cf529e344b537, u: [-12, -11, -10, 0xe91efc634bc191bd]}
  - name: a quotient through T as an addend, at 1 to 4
    given: {a0: 0xcb61355fb1a27a0d, a1: 3, a3: 0xcd7a9b6f12a4c2a6, a5: 0xc157726345c63c90, a7: 0xbe5b6d0e1d0de102}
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
    expect: {a2: 0xee75bc753b3628b8, a4: 0xef28de7a5b8c40eb, a6: 0xeb1d262117421439, s0: 0xea1e79af5f04a05f, t: [-12, -11, -10, 0xea1e79af5f04a056]}
  - name: a quotient through U as an addend, at 1 to 4
    given: {a0: 0xbcd1c2e8cac8c7e0, a1: 3, a3: 0xbf11bb520ac45cea, a5: 0xc51ae6faa7349360, a7: 0xb851f50309e397b2}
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
    expect: {a2: 0xe99b40f8439842a9, a4: 0xea5b3e70ae417457, a6: 0xec5e4cfe37bc3129, s0: 0xe81b51abadf687ef, u: [-12, -11, -10, 0xe81b51abadf687e6]}
  - name: a quotient through T as a dividend, at 1 to 4
    given: {a0: 0xcba3f96dfb55ada9, a1: 3, a2: 0xfff1, a4: 0xc6fbb6dcb3ce6c37, a6: 0xce55f0bf114684ec, s0: 0xca858c72b92b9c4b}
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
    expect: {a3: 0xffffffffffff0ff1, a5: 0xffffffffffff45f4, a7: 0xffffffffffff12ed, s1: 0xffffffffffffe6ad, t: [-12, -11, -10, 0xee2c84263db93419]}
  - name: a quotient through U as a dividend, at 1 to 4
    given: {a0: 0xbd4d0b21a2bfae31, a1: 3, a2: 0xfff1, a4: 0xbbc15ced057892aa, a6: 0xbc912188a2e13618, s0: 0xca6f00f680f8959f}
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
    expect: {a3: 0xffffffffffff27c5, a5: 0xffffffffffff378f, a7: 0xffffffffffffabe5, s1: 0xffffffffffffe04d, u: [-12, -11, -10, 0xee2500522afd8735]}
  - name: a quotient through T as a divisor, at 1 to 4
    given: {a0: 0xc68d2f6d34a1774d, a1: 3, a2: 0x800000000000004d, a4: 0xc021539775dbe290, a6: 0xc93e0eda1885cd50, s0: 0xccd9a45bc7d80dd6}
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
    expect: {a3: 6, a5: 6, a7: 7, s1: 7, t: [-12, -11, -10, 0xeef336c9429d59f2]}
  - name: a quotient through U as a divisor, at 1 to 4
    given: {a0: 0xc9351ff5b0ae11a6, a1: 3, a2: 0x800000000000004d, a4: 0xbdd02fc7b383e276, a6: 0xcc5b40f07e8e9c4c, s0: 0xc14926c04b62d159}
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
    expect: {a3: 7, a5: 5, a7: 7, s1: 6, u: [-12, -11, -10, 0xeb1862401920f073]}
  - name: a quotient through T as a load's base, at 1 to 4
    given: {a0: 0xc00, a1: 3, a3: 0xcc0, a5: 0xd80, a7: 0xe40, memory: {0x400: f70d, 0x440: 6b26, 0x480: 9dfc, 0x4c0: 21ff}}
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
    expect: {a2: 0xdf7, a4: 0x266b, a6: 0xfc9d, s0: 0xff21, t: [-12, -11, -10, 0x4c0]}
  - name: a quotient through U as a load's base, at 1 to 4
    given: {a0: 0xc00, a1: 3, a3: 0xcc0, a5: 0xd80, a7: 0xe40, memory: {0x400: 63c4, 0x440: 6d8d, 0x480: 89ff, 0x4c0: abc1}}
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
    expect: {a2: 0xc463, a4: 0x8d6d, a6: 0xff89, s0: 0xc1ab, u: [-12, -11, -10, 0x4c0]}
  - name: a quotient through T as a load's index, at 1 to 4
    given: {a0: 9, a1: 3, a2: 0x400, a4: 15, a5: 0x440, a7: 21, s0: 0x480, s2: 18, s3: 0x4c0, memory: {0x400: 216be7dbd57b51f9, 0x440: 2ff5fdff45c9411b, 0x480: 27d9af8baf51575b, 0x4c0: 573b45e705ad59bd}}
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
      (c.movi 0, ->t)*3
      lbu [s3, t#4], ->s4
      C.BSTOP
    expect: {a3: 0xdb, a6: 0xc9, s1: 91, s4: 89, t: [0, 0, 0, 6]}
  - name: a quotient through U as a load's index, at 1 to 4
    given: {a0: 15, a1: 3, a2: 0x400, a4: 6, a5: 0x440, a7: 0x480, s1: 0x4c0, memory: {0x400: 4fadf9f35f2547eb, 0x440: 41bba5332d6f3f09, 0x480: 0fe91b77e3cbeb33, 0x4c0: 7533eb0d677769a5}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      div a0, a1, ->u
      lbu [a2, u#1], ->a3
      c.movi 0, ->u
      div a4, a1, ->u
      c.movi 0, ->u
      lbu [a5, u#2], ->a6
      c.movi 0, ->u
      div a4, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      lbu [a7, u#3], ->s0
      c.movi 0, ->u
      div a0, a1, ->u
      (c.movi 0, ->u)*3
      lbu [s1, u#4], ->s2
      C.BSTOP
    expect: {a3: 37, a6: 0xa5, s0: 27, s2: 119, u: [0, 0, 0, 5]}
  - name: a quotient through T as a store's data, at 1 to 4
    given: {a0: 0xb896eceb73b7c9c5, a1: 3, a2: 0x400, a3: 0xc4f9d368cc23e55a, a4: 0x440, a5: 0xbb7db665b33ee261, a6: 0x480, a7: 0xca08f97e403bf6c7, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xee02fdd4c013fced], memory: {0x400: 97989226f94e32e8, 0x440: 1ef70b44784653ec, 0x480: cba0bf3b77e729e9, 0x4c0: edfc13c0d4fd02ee}}
  - name: a quotient through U as a store's data, at 1 to 4
    given: {a0: 0xc48191df20e03345, a1: 3, a2: 0x400, a3: 0xc39931b4bd926d30, a4: 0x440, a5: 0xcf1da298e9da0a04, a6: 0x480, a7: 0xbd9f8bc8154c3eb2, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xe9dfd942b1c414e6], memory: {0x400: 1711a0b59f302bec, 0x440: 10cf303f3cbbddeb, 0x480: ac58f34d888bb4ef, 0x4c0: e614c4b142d9dfe9}}
  - name: a quotient through T as a pair's second data, at 1 to 4
    given: {a0: 0xc4136b6dcd33781c, a1: 3, a2: 0x400, a3: 0xcb94ebfa396b5e6e, a4: 0x440, a5: 0xc3256b751fa3b078, a6: 0x480, a7: 0xcc2110299b8e0d24, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xeeb5b00dde84af0c], memory: {0x400: 0300000000000000 b4d2bb99247906ec, 0x440: 0300000000000000 7a1f796853f986ee, 0x480: 0300000000000000 289036b5d123b7eb, 0x4c0: 0300000000000000 0caf84de0db0b5ee}}
  - name: a quotient through U as a pair's second data, at 1 to 4
    given: {a0: 0xbcfb76262c32fc9e, a1: 3, a2: 0x400, a3: 0xc4e21345bbfd7472, a4: 0x440, a5: 0xb95cefde12ef27ce, a6: 0x480, a7: 0xbd5603552a105a6c, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xe9c75671b8b01e24], memory: {0x400: 0300000000000000 8aa9bb0e6227a9e9, 0x440: 0300000000000000 267c54e9c15b4bec, 0x480: 0300000000000000 9a62fab0f44f74e8, 0x4c0: 0300000000000000 241eb0b87156c7e9}}
  - name: a quotient through T as a store's base, at 1 to 4
    given: {a0: 0xc00, a1: 3, a2: 0xcc0, a3: 0xd80, a4: 0xe40, memory: {0x400: 79d1, 0x440: dd60, 0x480: ab40, 0x4c0: e984}}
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
  - name: a quotient through U as a store's base, at 1 to 4
    given: {a0: 0xc00, a1: 3, a2: 0xcc0, a3: 0xd80, a4: 0xe40, memory: {0x400: d76c, 0x440: d145, 0x480: cdce, 0x4c0: e5c6}}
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
    given: {a0: 21, a1: 3, a2: 0x400, a3: 18, a4: 0x440, a5: 9, a6: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      div a0, a1, ->t
      sb a1, [a2, t#1]
      c.movi 0, ->t
      div a3, a1, ->t
      c.movi 0, ->t
      sb a1, [a4, t#2]
      c.movi 0, ->t
      div a5, a1, ->t
      c.movi 0, ->t
      c.movi 0, ->t
      sb a1, [a6, t#3]
      c.movi 0, ->t
      div a0, a1, ->t
      (c.movi 0, ->t)*3
      sb a1, [a7, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 7], memory: {0x407: 03, 0x446: 03, 0x483: 03, 0x4c7: 03}}
  - name: a quotient through U as a store's index, at 1 to 4
    given: {a0: 12, a1: 3, a2: 0x400, a3: 6, a4: 0x440, a5: 0x480, a6: 15, a7: 0x4c0}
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
      div a0, a1, ->u
      c.movi 0, ->u
      c.movi 0, ->u
      sb a1, [a5, u#3]
      c.movi 0, ->u
      div a6, a1, ->u
      (c.movi 0, ->u)*3
      sb a1, [a7, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 5], memory: {0x404: 03, 0x442: 03, 0x484: 03, 0x4c5: 03}}
  - name: a quotient through T as an atomic's address, at 1 to 4
    given: {a0: 0xc00, a1: 3, a3: 0xcc0, a5: 0xd80, a7: 0xe40, memory: {0x400: 736f, 0x440: 9326, 0x480: c7e0, 0x4c0: e3f5}}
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
    expect: {a2: 0x6f73, a4: 0x2693, a6: 0xe0c7, s0: 0xf5e3, t: [-12, -11, -10, 0x4c0], memory: {0x400: 76, 0x440: 96, 0x480: ca, 0x4c0: e6}}
  - name: a quotient through U as an atomic's address, at 1 to 4
    given: {a0: 0xc00, a1: 3, a3: 0xcc0, a5: 0xd80, a7: 0xe40, memory: {0x400: 4f09, 0x440: 2799, 0x480: 5d5b, 0x4c0: 9b74}}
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
    expect: {a2: 0x94f, a4: 0x9927, a6: 0x5b5d, s0: 0x749b, u: [-12, -11, -10, 0x4c0], memory: {0x400: 52, 0x440: 2a, 0x480: 60, 0x4c0: 9e}}
  - name: a quotient through T as an atomic's operand, at 1 to 4
    given: {a0: 0xc699d7c4555a2fee, a1: 3, a2: 0x400, a3: 0xc987dc97d09ec61d, a4: 0x440, a5: 0xc8d36266f8ced7a4, a6: 0x480, a7: 0xb979ac275c3c5200, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xe87de40d1ebec600], memory: {0x400: fa0f1ec796f2ddec, 0x440: 5f97df9a32f4d7ed, 0x480: 8cf244a877cb9bed, 0x4c1: c6be1e0de47de8}}
  - name: a quotient through U as an atomic's operand, at 1 to 4
    given: {a0: 0xbc20b0ba44e4128f, a1: 3, a2: 0x400, a3: 0xbc504658dcf7dbd1, a4: 0x440, a5: 0xc53ebe06d234b73d, a6: 0x480, a7: 0xc2c0b95a8ba1b9eb, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xeb95931e2e8b3df9], memory: {0x400: 855ba1c1e83a60e9, 0x440: 9b9e52f4721770e9, 0x480: bfe7669b573f6aec, 0x4c0: f93d8b2e1e9395eb}}
  - name: a quotient through T as a CAS's new value, at 1 to 4
    given: {a0: 0xc87a9099e56b2982, a1: 3, a2: 0x400, a3: 0xca88a4f7096f4064, a4: 0x440, a5: 0xc4d0b96a8f85539c, a6: 0x480, a7: 0xc33f57ba18287227, s0: 0x4c0}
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
    expect: {t: [-12, -11, -10, 0xebbfc7e8b2b8260d], memory: {0x400: d60d794c33307eed, 0x440: cc6a7a58528c2dee, 0x480: 34712c85239345ec, 0x4c0: 0d26b8b2e8c7bfeb}}
  - name: a quotient through U as a CAS's new value, at 1 to 4
    given: {a0: 0xc1a946f4e829a776, a1: 3, a2: 0x400, a3: 0xba901e21a89fd423, a4: 0x440, a5: 0xccc6268c1c4ffe38, a6: 0x480, a7: 0xb9c8c7e0d89d0653, s0: 0x4c0}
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
    expect: {u: [-12, -11, -10, 0xe89842a048345771], memory: {0x400: d237634dfc6c38eb, 0x440: 61f1dfe2b5b4dae8, 0x480: 68ff6f0984b7ecee, 0x4c0: 71573448a04298e8}}
  - name: a quotient through T as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xcf73b5b30110ce8f, a1: 3, a3: 0xc02802ff9fc4f84f, a5: 0xba89e25b606780f9, a7: 0xcb3ee2d653e6b70c}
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
    expect: {a2: 0xefd13c91005aef85, a4: 0xeab800ffdfec52c5, a6: 0xe8d8a0c920228053, s0: 0xee6a4b9cc6a23d04, t: [-12, -11, -10, 0xee6a4b9cc6a23d04], flags: inexact}
  - name: a quotient through U as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xce45364fc8ec3a53, a1: 3, a3: 0xbb4531e4c3ec644a, a5: 0xbb02f4fd2737cf2e, a7: 0xc7a5d743c75e298f}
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
    expect: {a2: 0xef6c676feda41371, a4: 0xe91710a196a4216e, a6: 0xe900fc546267efba, s0: 0xed3747c14274b885, u: [-12, -11, -10, 0xed3747c14274b885], flags: inexact}
  - name: a quotient through T as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xb9e0deb7a67d73a7, a1: 3, a3: 0xcbe1af9959a69b9b, a5: 0xbf130da78601ddbc, a7: 0xc815e063dee0f484}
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
    expect: {a2: 0x68a04a3d377f268d, a4: 0x6ea08fddc88cde89, a6: 0x6a5baf37d755f494, s0: 0x6d5ca0214a4afc2c, t: [-12, -11, -10, 0xed5ca0214a4afc2c], flags: inexact}
  - name: a quotient through U as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xc2425303c652cb39, a1: 3, a3: 0xc9841bdca9488150, a5: 0xca45041336b70553, a7: 0xc06afcfc3b6c02b9}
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
    expect: {a2: 0x6b6b7101421b9913, a4: 0x6dd6b3f4386d8070, a6: 0x6e17015bbce7ac71, s0: 0x6ace545413ceab93, u: [-12, -11, -10, 0xeace545413ceab93], flags: inexact}
  - name: a quotient through T as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xcae65e7bc5178b07, a1: 3, a3: 0xc3b558693aa868bf, a5: 0xbbf71ba9ba9f886f, a7: 0xbdfa17b14132748b}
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
    expect: {a2: 0xee4cca2941b283ad, a4: 0xebe71d7868e2cd95, a6: 0xe9525e8de8dfd825, s0: 0xe9fe07e5c06626d9, t: [-12, -11, -10, 0xe9fe07e5c06626d9]}
  - name: a quotient through U as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xcd1dc9d8e3b467cd, a1: 3, a3: 0xccc334f6c41b6f3e, a5: 0xbd34c944df8d45ae, a7: 0xbcc99541dc585633}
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
    expect: {a2: 0xef09edf2f69177ef, a4: 0xeeebbc52415e7a6a, a6: 0xe9bc4316f52f173a, s0: 0xe9988715f41d7211, u: [-12, -11, -10, 0xe9988715f41d7211]}
  - name: a quotient through T as a condition's left, at 1 to 4
    given: {a0: 0xc11e88f63946cf07, a1: 3, a2: 0xeb0a2da7686cefad, a3: 0xbd3a5f2b7732528e, a4: 0xe9be1fb927bb70da, a5: 0xc9b23452fc2430be, a6: 0xede61170feb6baea, a7: 0xc1c0990b2592fea7, s0: 0xeb403303b730ff8d}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      div a0, a1, ->t
      setc.ne t#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      setc.eq t#2, a4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      div a5, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.eq t#3, a6
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      div a7, a1, ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne t#4, s0
      C.BSTOP
    expect: {tpc: 0x322, t: [-12, -11, -10, 0xeb403303b730ff8d]}
  - name: a quotient through U as a condition's left, at 1 to 4
    given: {a0: 0xc9311ced9287e415, a1: 3, a2: 0xedbb09a4862d4c07, a3: 0xc34d56bcbe9efc2e, a4: 0xebc4723eea34feba, a5: 0xceed83bdb403ce5e, a6: 0xefa4813f3c0144ca, a7: 0xbb358417f79003cd, s0: 0xe911d6b2a7daabef}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->u
      div a0, a1, ->u
      setc.ne u#1, a2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->u
      div a3, a1, ->u
      c.movi -10, ->u
      setc.eq u#2, a4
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
      setc.ne u#4, s0
      C.BSTOP
    expect: {tpc: 0x322, u: [-12, -11, -10, 0xe911d6b2a7daabef]}
  - name: a quotient through T as a condition's right, at 1 to 4
    given: {a0: 0xc8afe167da24ac84, a1: 3, a2: 0xed8ff5cd48b6e42c, a3: 0xcc041a3b2b8e9a86, a4: 0xeeac08be63da3382, a5: 0xc214ae7087a0c5c8, a6: 0xeb5c3a25828aec98, a7: 0xc300c4d80292c6d1, s0: 0xebaaec4800db979b}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      div a0, a1, ->t
      setc.ne a2, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -2, ->t
      div a3, a1, ->t
      c.movi -10, ->t
      setc.ne a4, t#2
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
      setc.ne s0, t#4
      C.BSTOP
    expect: {tpc: 0x232, t: [-12, -11, -10, 0xebaaec4800db979b]}
  - name: a quotient through U as a condition's right, at 1 to 4
    given: {a0: 0xc0003295848eeb70, a1: 3, a2: 0xeaaabb872c2fa3d0, a3: 0xbed3d29224cf4119, a4: 0xea469b860c4515b3, a5: 0xc4a380a069b5a79b, a6: 0xec3680357891e289, a7: 0xc176958a8a1af388, s0: 0xeb27872e2e08fbd8}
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
      setc.ne a6, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      div a7, a1, ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq s0, u#4
      C.BSTOP
    expect: {tpc: 0x230, u: [-12, -11, -10, 0xeb27872e2e08fbd8]}
  - name: a quotient through T as a bundle's target, at 1 to 4
    given: {a0: 0x630, a1: 3, a3: 0x94e, a5: 0xc78, a7: 0xfa2}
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
    expect: {tpc: 0x53e, a2: 0x212, a4: 0x31c, a6: 0x42a, s0: 0x538, t: [-12, -11, -10, 0x536]}
  - name: a quotient through U as a bundle's target, at 1 to 4
    given: {a0: 0x62a, a1: 3, a3: 0x960, a5: 0xc96, a7: 0xfc6}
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
    expect: {tpc: 0x54a, a2: 0x210, a4: 0x322, a6: 0x434, s0: 0x544, u: [-12, -11, -10, 0x542]}
  - name: a quotient through T as a jump's target, at 1 to 4
    given: {a0: 0x624, a1: 3, a3: 0x94e, a5: 0xc6c, a7: 0xf8a}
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
    expect: {tpc: 0x534, a2: 0x20c, a4: 0x31a, a6: 0x424, s0: 0x52e, t: [-12, -11, -10, 0x52e]}
  - name: a quotient through U as a jump's target, at 1 to 4
    given: {a0: 0x624, a1: 3, a3: 0x948, a5: 0xc72, a7: 0xf90}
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
    expect: {tpc: 0x536, a2: 0x20c, a4: 0x318, a6: 0x426, s0: 0x530, u: [-12, -11, -10, 0x530]}
  - name: a quotient through T as a system register's value, at 1 to 4
    given: {a0: 0xb8cc7ae864f98360, a1: 3, a3: 0xc9f3e87c66a36a4e, a5: 0xc4ed29a52738bbdf, a7: 0xc922cd7c2cd4c324}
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
    expect: {a2: 0xe84428f821a88120, a4: 0xedfbf829778bce1a, a6: 0xec4f0de1b7bd93f5, s0: 0xedb6447eb99c410c, t: [-12, -11, -10, 0xedb6447eb99c410c]}
  - name: a quotient through U as a system register's value, at 1 to 4
    given: {a0: 0xcb395238472844cf, a1: 3, a3: 0xc553844a6d7f073d, a5: 0xc0b2eba956698a02, a7: 0xbce994392a0a8539}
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
    expect: {a2: 0xee6870bd6d0d6c45, a4: 0xec712c18cf2a57bf, a6: 0xeae64e8dc7788356, s0: 0xe9a331686358d713, u: [-12, -11, -10, 0xe9a331686358d713]}
  - name: a remainder through T as a sum's left, at 1 to 4
    given: {a0: 0xfffd5e8dce6d0b57, a1: 0x800000000000, a2: 3, a4: 0xfffd51e3cfb3b242, a6: 0xfffd51ae39bdc3bb, s0: 0xfffd573b314395e7}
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
      (addi x3, 1, ->x3)*2
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.div s0, a1, ->ra, t
      (addi x3, 1, ->x3)*3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffde8dce6d0b5a, a5: 0xffffd1e3cfb3b245, a7: 0xffffd1ae39bdc3be, ra: -5, s1: 0xffffd73b314395ea, x3: 6, t: [0xffffd73b314395e7, -4, 0xffffd1ae39bdc3bb, -3]}
  - name: a remainder through T as a sum's left, at 5 to 8
    given: {a0: 0xfffd5470a7764546, a1: 0x800000000000, a2: 3, a4: 0xfffd5d2cdef37d31, a6: 0xfffd54d39151cd01, s0: 0xfffd537fc029a1f6}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.div a0, a1, ->ra, t
      (addi x3, 1, ->x3)*4
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.div a4, a1, ->ra, t
      (addi x3, 1, ->x3)*5
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.div a6, a1, ->ra, t
      (addi x3, 1, ->x3)*6
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.div s0, a1, ->ra, t
      (addi x3, 1, ->x3)*7
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffd470a7764549, a5: 0xffffdd2cdef37d34, a7: 0xffffd4d39151cd04, ra: -5, s1: 0xffffd37fc029a1f9, x3: 22, t: [0xffffd37fc029a1f6, -8, 0xffffd4d39151cd01, -7]}
  - name: a remainder through U as a sum's left, at 1 to 4
    given: {a0: 0xfffd58f48cf1b0e1, a1: 0x800000000000, a2: 3, a4: 0xfffd5df19b1a1a75, a6: 0xfffd533582bac4c4, s0: 0xfffd55fa1953f50f}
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
      (addi x3, 1, ->x3)*2
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.div s0, a1, ->ra, u
      (addi x3, 1, ->x3)*3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffd8f48cf1b0e4, a5: 0xffffddf19b1a1a78, a7: 0xffffd33582bac4c7, ra: -5, s1: 0xffffd5fa1953f512, x3: 6, u: [0xffffd5fa1953f50f, -4, 0xffffd33582bac4c4, -3]}
  - name: a remainder through U as a sum's left, at 5 to 8
    given: {a0: 0xfffd558547cbe5db, a1: 0x800000000000, a2: 3, a4: 0xfffd54d8b27cd7a9, a6: 0xfffd5a67dfa9e9a0, s0: 0xfffd580804e34ab5}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.div a0, a1, ->ra, u
      (addi x3, 1, ->x3)*4
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.div a4, a1, ->ra, u
      (addi x3, 1, ->x3)*5
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.div a6, a1, ->ra, u
      (addi x3, 1, ->x3)*6
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.div s0, a1, ->ra, u
      (addi x3, 1, ->x3)*7
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xffffd58547cbe5de, a5: 0xffffd4d8b27cd7ac, a7: 0xffffda67dfa9e9a3, ra: -5, s1: 0xffffd80804e34ab8, x3: 22, u: [0xffffd80804e34ab5, -8, 0xffffda67dfa9e9a0, -7]}
  - name: a load through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1385599a4361a0b3, 0x440: 70a5fba626ca69be, 0x480: a2655acfd6914eb1, 0x4c0: 1f7d647ab64cc4b3}}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb3a061439a598516, a4: 0xbe69ca26a6fba573, a6: 0xb14e91d6cf5a65a5, s0: 0xb3c44cb67a647d22, x3: 6, t: [0xb3c44cb67a647d1f, -4, 0xb14e91d6cf5a65a2, -3]}
  - name: a load through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 97f679a36d852ebc, 0x440: f83de088585957b3, 0x480: e9134d54ea6150b0, 0x4c0: d627a40dd61295aa}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbc2e856da379f69a, a4: 0xb357595888e03dfb, a6: 0xb05061ea544d13ec, s0: 0xaa9512d60da427d9, x3: 22, t: [0xaa9512d60da427d6, -8, 0xb05061ea544d13e9, -7]}
  - name: a load through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e6465633498d81b1, 0x440: e6f44148c50e61ae, 0x480: 19ce320af3721faa, 0x4c0: 11907dcc7dadf3ba}}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb1818d49335646e9, a4: 0xae610ec54841f4e9, a6: 0xaa1f72f30a32ce1c, s0: 0xbaf3ad7dcc7d9014, x3: 6, u: [0xbaf3ad7dcc7d9011, -4, 0xaa1f72f30a32ce19, -3]}
  - name: a load through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 44126b9e0ef36ab1, 0x440: cee93ec03a8876be, 0x480: 9c9347c2506797b1, 0x4c0: 01e1580614601cbb}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb16af30e9e6b1247, a4: 0xbe76883ac03ee9d1, a6: 0xb1976750c247939f, s0: 0xbb1c60140658e104, x3: 22, u: [0xbb1c60140658e101, -8, 0xb1976750c247939c, -7]}
  - name: a load through T as a sum's right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 425ddddabd8567b3, 0x440: f063da993d7a65ba, 0x480: 878f8c3a774fc2be, 0x4c0: 4a2d8457ec866ea0}}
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
    expect: {a2: 0x4c987a422522a2c1, a4: 0x459a85c266259c13, a6: 0x413db088c573707c, s0: 0x5f917913a87bd2b9, t: [-12, -11, -10, 0xa06e86ec57842d4a]}
  - name: a load through T as a sum's right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2a34079a0a94adb7, 0x440: f1cea326cc63e2b5, 0x480: c793443905050eab, 0x4c0: d3537ef3ed4776af}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      sub a1, t#2, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      sub a1, t#1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      sub a1, t#4, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*7
      sub a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 0x48526bf565f8cbd9, a4: 0x4a1d9c33d95c3112, a6: 0x54f1fafac6bb6c3c, s0: 0x5089b8120c81ac30, x3: 18, t: [0xaf7647edf37e53d3, -8, -12, -11]}
  - name: a load through U as a sum's right, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 96b70b7e746c4ea2, 0x440: dafd490ebb42efb7, 0x480: cd7f22170dd9d4af, 0x4c0: 2638d559892cd5bd}}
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
    expect: {a2: 0x5db1938b81f4486d, a4: 0x4810bd44f1b60229, a6: 0x502b26f2e8dd8036, s0: 0x422ad376a62ac7dd, u: [-12, -11, -10, 0xbdd52c8959d53826]}
  - name: a load through U as a sum's right, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b8ed2682cb97abb5, 0x440: cb4191be07eb4da9, 0x480: b5aef847ce6360ae, 0x4c0: 975858307284fca4}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      sub a1, u#3, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      sub a1, u#2, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      sub a1, u#4, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      sub a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 0x4a5468347dd9124b, a4: 0x56b214f8416ebe38, a6: 0x519f9c31b807514e, s0: 0x5b037b8dcfa7a76c, x3: 13, u: [-12, -11, -10, 0xa4fc847230585897]}
  - name: a load through T as a shifted value, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b59154eb374587b9, 0x440: 77120d6dd974a3a4, 0x480: f0d38b7a8221a4bd, 0x4c0: 9511f8ec3a1f20b3}}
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
    expect: {a2: 0xcc3a29bf5aa48da8, a4: 0x251ba6cb686893b8, a6: 0xed210c13d45e9f80, s0: 0x9900f9d767c08ca8, t: [-12, -11, -10, 0xb3201f3aecf81195]}
  - name: a load through T as a shifted value, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 44a7d53cb8c6b8a7, 0x440: 74a4773ff201e8bd, 0x480: b3603c91a4c309a4, 0x4c0: bf293caa58aeeca5}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      sll t#1, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      sll t#1, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      (addi x3, 1, ->x3)*6
      sll t#1, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      sll t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x3dc635c1e6ad3a20, a4: 0xef400f91fbbd23a0, a6: 0x204e1d2489e30598, s0: 0x2f6572c551e14df8, x3: 19, t: [-12, -11, -10, 0xa5ecae58aa3c29bf]}
  - name: a load through U as a shifted value, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9a1bfaeecb27bfbe, 0x440: cf8a13ecb4dc7ca3, 0x480: 253dd1cb33a696bd, 0x4c0: 5f094fb5390310b4}}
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
    expect: {a2: 0xf5f93e5f77d0dcd0, a4: 0x1be6e5a7609c5678, a6: 0xecb5319e5e89e928, s0: 0xa08019cdaa784af8, u: [-12, -11, -10, 0xb4100339b54f095f]}
  - name: a load through U as a shifted value, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9f8fe2c667531fb6, 0x440: 2c5d92ffdf8e08ba, 0x480: a865fa7699b7cca1, 0x4c0: bacb2897ec57ffb4}}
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
      (addi x3, 1, ->x3)*2
      sll u#4, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      sll u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      sll u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb0fa9b3e37147cf8, a4: 0xd04476fffc92e960, a6: 0xe65bccbb7d32d40, s0: 0xa7fabf64b9465dd0, x3: 15, u: [0xb4ff57ec9728cbba, -8, -10, 0xa1ccb79976fa65a8]}
  - name: a load through T as a shift amount, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 06, 0x440: 07, 0x480: 04, 0x4c0: 07}}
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
      (c.movi 0, ->t)*3
      sll a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xc0, a4: 0x180, a6: 48, s0: 0x180, t: [0, 0, 0, 7]}
  - name: a load through T as a shift amount, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 02, 0x480: 02, 0x4c0: 04}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*2
      sll a1, t#3, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      (c.movi 0, ->t)*3
      (addi x3, 1, ->x3)*2
      sll a1, t#4, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      (c.movi 0, ->t)*3
      (addi x3, 1, ->x3)*3
      sll a1, t#4, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*5
      sll a1, t#3, ->s0
      C.BSTOP
    expect: {a2: 48, a4: 12, a6: 12, s0: 48, x3: 12, t: [0, 0, 4, 0]}
  - name: a load through U as a shift amount, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 06, 0x480: 03, 0x4c0: 05}}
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
      (c.movi 0, ->u)*3
      sll a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 48, a4: 0xc0, a6: 24, s0: 96, u: [0, 0, 0, 5]}
  - name: a load through U as a shift amount, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 06, 0x440: 05, 0x480: 04, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      (c.movi 0, ->u)*3
      addi x3, 1, ->x3
      sll a1, u#4, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      (c.movi 0, ->u)*3
      (addi x3, 1, ->x3)*2
      sll a1, u#4, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*4
      sll a1, u#3, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      sll a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0xc0, a4: 96, a6: 48, s0: 24, x3: 14, u: [3, 0, 0, 0]}
  - name: a load through T as a bit field's source, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 5ef6e289c31ec8b6, 0x440: d6e4dfa4e2af0fb3, 0x480: 3b77836f153bc7bc, 0x4c0: 5e8c5b0de44447b6}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      ldi [a0, 0], ->t
      bxu t#1, 0, 63, ->a1
      c.movi -2, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      bxu t#2, 0, 63, ->a3
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      bxu t#3, 0, 63, ->a5
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      bxu t#4, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x36c81ec389e2f65e, a3: 0x330fafe2a4dfe4d6, a5: 0x3cc73b156f83773b, a7: 0x364744e40d5b8c5e, t: [-12, -11, -10, 0xb64744e40d5b8c5e]}
  - name: a load through T as a bit field's source, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: f806591f2442c1af, 0x440: 6092c10f7cb020b2, 0x480: bfe15a72854690a6, 0x4c0: 6b1e5e57965ba3b9}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      bxu t#1, 0, 63, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      (addi x3, 1, ->x3)*5
      bxu t#1, 0, 63, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      bxu t#4, 0, 63, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      bxu t#4, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x2fc142241f5906f8, a3: 0x3220b07c0fc19260, a5: 0x26904685725ae1bf, a7: 0x39a35b96575e1e6b, x3: 16, t: [-12, -11, -10, 0xb9a35b96575e1e6b]}
  - name: a load through U as a bit field's source, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 3e6d25646b17a3b6, 0x440: 754b3731b33f80bd, 0x480: 8dd63f9cf3a874a4, 0x4c0: 8ee90089e6155eae}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      ldi [a0, 0], ->u
      bxu u#1, 0, 63, ->a1
      c.movi -2, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      bxu u#2, 0, 63, ->a3
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      bxu u#3, 0, 63, ->a5
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      bxu u#4, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x36a3176b64256d3e, a3: 0x3d803fb331374b75, a5: 0x2474a8f39c3fd68d, a7: 0x2e5e15e68900e98e, u: [-12, -11, -10, 0xae5e15e68900e98e]}
  - name: a load through U as a bit field's source, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 1d325ff08af69ea3, 0x440: 8f2ece358e162ba7, 0x480: 39d2bf2d9702a1a8, 0x4c0: 839961701f52bfa7}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      bxu u#1, 0, 63, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      bxu u#4, 0, 63, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      bxu u#2, 0, 63, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      bxu u#2, 0, 63, ->a7
      C.BSTOP
    expect: {a1: 0x239ef68af05f321d, a3: 0x272b168e35ce2e8f, a5: 0x28a102972dbfd239, a7: 0x27bf521f70619983, x3: 17, u: [-10, 0xa7bf521f70619983, -8, -10]}
  - name: a load through T as a predicate, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 04, 0x480: 04, 0x4c0: 04}}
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
      (c.movi 0, ->t)*3
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, t: [0, 0, 0, 4]}
  - name: a load through T as a predicate, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 03, 0x440: 06, 0x480: 04, 0x4c0: 06}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*3
      csel t#2, a1, zero, ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      csel t#1, a1, zero, ->a4
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*4
      csel t#3, a1, zero, ->a6
      c.movi 0, ->t
      ldi [a7, 0], ->t
      (c.movi 0, ->t)*3
      (addi x3, 1, ->x3)*4
      csel t#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 16, t: [0, 0, 0, 6]}
  - name: a load through U as a predicate, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 04, 0x440: 03, 0x480: 04, 0x4c0: 03}}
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
      (c.movi 0, ->u)*3
      csel u#4, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, u: [0, 0, 0, 3]}
  - name: a load through U as a predicate, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 06, 0x440: 06, 0x480: 07, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*2
      csel u#3, a1, zero, ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*3
      csel u#3, a1, zero, ->a4
      c.movi 0, ->u
      ldi [a5, 0], ->u
      (c.movi 0, ->u)*3
      (addi x3, 1, ->x3)*3
      csel u#4, a1, zero, ->a6
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*6
      csel u#2, a1, zero, ->s0
      C.BSTOP
    expect: {a2: 3, a4: 3, a6: 3, s0: 3, x3: 14, u: [0, 3, 0, 0]}
  - name: a load through T as a false predicate, at 1 to 4
    given: {a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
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
    given: {a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      addi x3, 1, ->x3
      csel t#4, a1, a2, ->a3
      c.movi -6, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      csel t#3, a1, a2, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      csel t#2, a1, a2, ->a7
      c.movi -8, ->t
      ldi [s0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      csel t#2, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, x3: 15, t: [-10, 0, -8, -10]}
  - name: a load through U as a false predicate, at 1 to 4
    given: {a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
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
    given: {a1: 0xfff1, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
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
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      csel u#4, a1, a2, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      (addi x3, 1, ->x3)*6
      csel u#1, a1, a2, ->a7
      c.movi -8, ->u
      ldi [s0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      csel u#3, a1, a2, ->s1
      C.BSTOP
    expect: {a3: 3, a5: 3, a7: 3, s1: 3, x3: 14, u: [-11, -10, 0, -8]}
  - name: a load through T as a true choice, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ae25ab705c27f4a9, 0x440: 9841b7e0e01244aa, 0x480: 25d4aeb0d15d17bb, 0x4c0: 8034d8778634cab3}}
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
    expect: {a2: 0xa9f4275c70ab25ae, a4: 0xaa4412e0e0b74198, a6: 0xbb175dd1b0aed425, s0: 0xb3ca348677d83480, t: [-12, -11, -10, 0xb3ca348677d83480]}
  - name: a load through T as a true choice, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 26dc6ad8f33714a1, 0x440: 345fca9616a020ab, 0x480: 67acdb7c7877a3b7, 0x4c0: 8907dc56cd30bbaf}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      csel a1, t#2, zero, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*4
      csel a1, t#2, zero, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      (addi x3, 1, ->x3)*6
      csel a1, t#1, zero, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      csel a1, t#2, zero, ->s0
      C.BSTOP
    expect: {a2: 0xa11437f3d86adc26, a4: 0xab20a01696ca5f34, a6: 0xb7a377787cdbac67, s0: 0xafbb30cd56dc0789, x3: 19, t: [-10, 0xafbb30cd56dc0789, -8, 0xb7a377787cdbac67]}
  - name: a load through U as a true choice, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 4bbfa1e08d2843b8, 0x440: 5e70c792fdf704a1, 0x480: c9ab56d50383eaaa, 0x4c0: 8a4fbf1f2d12edb6}}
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
    expect: {a2: 0xb843288de0a1bf4b, a4: 0xa104f7fd92c7705e, a6: 0xaaea8303d556abc9, s0: 0xb6ed122d1fbf4f8a, u: [-12, -11, -10, 0xb6ed122d1fbf4f8a]}
  - name: a load through U as a true choice, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1f957c6243c1cda0, 0x440: a26fea867417dda9, 0x480: 2e8f9649f70e23b6, 0x4c0: f97f6faf4ad32ebf}}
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
      (addi x3, 1, ->x3)*4
      csel a1, u#2, zero, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      csel a1, u#2, zero, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      csel a1, u#1, zero, ->s0
      C.BSTOP
    expect: {a2: 0xa0cdc143627c951f, a4: 0xa9dd177486ea6fa2, a6: 0xb6230ef749968f2e, s0: 0xbf2ed34aaf6f7ff9, x3: 17, u: [0xbf2ed34aaf6f7ff9, -8, -10, 0xb6230ef749968f2e]}
  - name: a load through T as a false choice, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 5f2a0f2b5841d0b7, 0x440: 20229f50f6009ebf, 0x480: 73c0f5d2e48049b6, 0x4c0: b7c3bc70e1d3dcaf}}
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
    expect: {a2: 0xb7d041582b0f2a5f, a4: 0xbf9e00f6509f2220, a6: 0xb64980e4d2f5c073, s0: 0xafdcd3e170bcc3b7, t: [-12, -11, -10, 0xafdcd3e170bcc3b7]}
  - name: a load through T as a false choice, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bf1ecbdc2d2a67a3, 0x440: eb0104f358910bb6, 0x480: b36606217ae55fb6, 0x4c0: 7e64a6cada8bfcb0}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*2
      csel zero, a1, t#3, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      csel zero, a1, t#3, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      csel zero, a1, t#4, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      csel zero, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xa3672a2ddccb1ebf, a4: 0xb60b9158f30401eb, a6: 0xb65fe57a210666b3, s0: 0xb0fc8bdacaa6647e, x3: 12, t: [-12, -11, -10, 0xb0fc8bdacaa6647e]}
  - name: a load through U as a false choice, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d8abd7486b090aad, 0x440: a0fcc550dc0b6ba8, 0x480: ed033fe2e92d59ae, 0x4c0: eda9c345dd8e59b9}}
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
    expect: {a2: 0xad0a096b48d7abd8, a4: 0xa86b0bdc50c5fca0, a6: 0xae592de9e23f03ed, s0: 0xb9598edd45c3a9ed, u: [-12, -11, -10, 0xb9598edd45c3a9ed]}
  - name: a load through U as a false choice, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fddbf3dc0f4fe9b8, 0x440: 788076956cde04a3, 0x480: abcc0350023dada3, 0x4c0: 93f40770056ecfb0}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      csel zero, a1, u#1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*3
      csel zero, a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      csel zero, a1, u#4, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      csel zero, a1, u#2, ->s0
      C.BSTOP
    expect: {a2: 0xb8e94f0fdcf3dbfd, a4: 0xa304de6c95768078, a6: 0xa3ad3d025003ccab, s0: 0xb0cf6e057007f493, x3: 16, u: [-10, 0xb0cf6e057007f493, -8, -12]}
  - name: a load through T as a comparison's left, at 1 to 4
    given: {a1: 0xa5b4577e2bcd15d7, a3: 0x440, a4: 0xb805ed776bdfff51, a6: 0x480, a7: 0xac2b4632a6ca292f, s1: 0x4c0, s2: 0xae58c84bdd0bcb90, memory: {0x400: d715cd2b7e57b4a5, 0x440: 51ffdf6b77ed05b8, 0x480: 2f29caa632462bac, 0x4c0: 90cb0bdd4bc858ae}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0xae58c84bdd0bcb90]}
  - name: a load through T as a comparison's left, at 5 to 8
    given: {a1: 0xac63b4207ab6a3de, a3: 0x440, a4: 0xbd3396e0ce202fae, a6: 0x480, a7: 0xa3e83f6092734908, s1: 0x4c0, s2: 0xad4b8fdf47f1ad3f, memory: {0x400: dea3b67a20b463ac, 0x440: ae2f20cee09633bd, 0x480: 08497392603fe8a3, 0x4c0: 3fadf147df8f4bad}}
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
      (addi x3, 1, ->x3)*4
      cmp.eq t#2, a4, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      cmp.eq t#2, a7, ->s0
      c.movi -8, ->t
      ldi [s1, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      cmp.eq t#2, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, t: [-10, 0xad4b8fdf47f1ad3f, -8, -10]}
  - name: a load through U as a comparison's left, at 1 to 4
    given: {a1: 0xb5a756e4195adfcb, a3: 0x440, a4: 0xb05cfb81214001f9, a6: 0x480, a7: 0xbaae6bb787f9e780, s1: 0x4c0, s2: 0xb8948e0bcba7b66d, memory: {0x400: cbdf5a19e456a7b5, 0x440: f901402181fb5cb0, 0x480: 80e7f987b76baeba, 0x4c0: 6db6a7cb0b8e94b8}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xb8948e0bcba7b66d]}
  - name: a load through U as a comparison's left, at 5 to 8
    given: {a1: 0xa7ad8e6a997e1927, a3: 0x440, a4: 0xb1f70161f2833ed9, a6: 0x480, a7: 0xa93ad1b498d03311, s1: 0x4c0, s2: 0xa020e9cf5fe19270, memory: {0x400: 27197e996a8eada7, 0x440: d93e83f26101f7b1, 0x480: 1133d098b4d13aa9, 0x4c0: 7092e15fcfe920a0}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      cmp.eq u#3, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      cmp.eq u#4, a4, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      cmp.eq u#4, a7, ->s0
      c.movi -8, ->u
      ldi [s1, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      cmp.eq u#3, s2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 12, u: [-11, -10, 0xa020e9cf5fe19270, -8]}
  - name: a load through T as a comparison's right, at 1 to 4
    given: {a1: 0xb553e8d1c28a5de8, a3: 0x440, a4: 0xb6bd5f71bfae7106, a6: 0x480, a7: 0xadfbda637839785e, s1: 0x4c0, s2: 0xacfbdf5ded51939d, memory: {0x400: e85d8ac2d1e853b5, 0x440: 0671aebf715fbdb6, 0x480: 5e78397863dafbad, 0x4c0: 9d9351ed5ddffbac}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, t: [-12, -11, -10, 0xacfbdf5ded51939d]}
  - name: a load through T as a comparison's right, at 5 to 8
    given: {a1: 0xa0067b0dfb061154, a3: 0x440, a4: 0xb8b6e0c2053234c3, a6: 0x480, a7: 0xa47cce6f5b6bce88, s1: 0x4c0, s2: 0xa3df97dcbd3b69cf, memory: {0x400: 541106fb0d7b06a0, 0x440: c3343205c2e0b6b8, 0x480: 88ce6b5b6fce7ca4, 0x4c0: cf693bbddc97dfa3}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*2
      cmp.eq a1, t#3, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      cmp.eq a4, t#3, ->a5
      c.movi -7, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      cmp.eq a7, t#3, ->s0
      c.movi -8, ->t
      ldi [s1, 0], ->t
      (addi x3, 1, ->x3)*7
      cmp.eq s2, t#1, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, t: [0xa3df97dcbd3b69cf, -8, -11, -10]}
  - name: a load through U as a comparison's right, at 1 to 4
    given: {a1: 0xaca607a568ac7535, a3: 0x440, a4: 0xa7f30a8636946b94, a6: 0x480, a7: 0xa8e98a38812d9a83, s1: 0x4c0, s2: 0xbe892aedf4d00e6f, memory: {0x400: 3575ac68a507a6ac, 0x440: 946b9436860af3a7, 0x480: 839a2d81388ae9a8, 0x4c0: 6f0ed0f4ed2a89be}}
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
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, u: [-12, -11, -10, 0xbe892aedf4d00e6f]}
  - name: a load through U as a comparison's right, at 5 to 8
    given: {a1: 0xb96424c002388c62, a3: 0x440, a4: 0xa377254947dc7cfe, a6: 0x480, a7: 0xbd7b7b8db42201a8, s1: 0x4c0, s2: 0xb7ee32ae12096df5, memory: {0x400: 628c3802c02464b9, 0x440: fe7cdc47492577a3, 0x480: a80122b48d7b7bbd, 0x4c0: f56d0912ae32eeb7}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*3
      cmp.eq a1, u#2, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      cmp.eq a4, u#2, ->a5
      c.movi -7, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      cmp.eq a7, u#4, ->s0
      c.movi -8, ->u
      ldi [s1, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      cmp.eq s2, u#2, ->s3
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, s3: 1, x3: 16, u: [-10, 0xb7ee32ae12096df5, -8, -12]}
  - name: a load through T as a multiplicand, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: a8cf060a542284a8, 0x440: 21ba4a3f4e6b9bac, 0x480: 55be7cecd72145b2, 0x4c0: 12dfc74023436ea3}}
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
    expect: {a2: 0xf98c66fc1e146ef8, a4: 0x5d241eabde02e63, a6: 0x16cf6587c5763aff, s0: 0xea4ac969c2579d36, t: [-12, -11, -10, 0xa36e432340c7df12]}
  - name: a load through T as a multiplicand, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 70c07cf0f2d0c4bf, 0x440: 2c7a4f7fbc7f6aab, 0x480: 478e708571fddda1, 0x4c0: 6abb21992635a9bf}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      mul t#1, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*2
      mul t#4, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      mul t#3, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      mul t#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0x3f4e72d8d1764150, a4: 0x23f7f357dee6e84, a6: 0xe599f8549051aad5, s0: 0x3efb9f73cb65323e, x3: 14, t: [-12, -11, -10, 0xbfa935269921bb6a]}
  - name: a load through U as a multiplicand, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9fc8e557151e44a6, 0x440: 14bb9266fcc89ea7, 0x480: a50534c92bbbe7b5, 0x4c0: 7a083c21c4c8bfac}}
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
    expect: {a2: 0xf2cc5a4007b159dd, a4: 0xf6dc5af533b8313c, a6: 0x21b731835b9c10ef, s0: 0x63f5a4c63b4196e, u: [-12, -11, -10, 0xacbfc8c4213c087a]}
  - name: a load through U as a multiplicand, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fd670d2df95b83a9, 0x440: 215aae18a2cdc6b9, 0x480: 712a8a0b0ba001b1, 0x4c0: 01023587e94d40b1}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      mul u#1, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      mul u#4, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      mul u#2, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      mul u#2, a1, ->s0
      C.BSTOP
    expect: {a2: 0xfc8a13eb872837f7, a4: 0x2d5468e64a0b0e63, a6: 0x1304e021229e7f53, s0: 0x13c0e9bc959f0603, x3: 17, u: [-10, 0xb1404de987350201, -8, -10]}
  - name: a load through T as a multiplier, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: f997e90f60a1e5b2, 0x440: d0ca46eb6c74f9b0, 0x480: e969e45dff538cb7, 0x4c0: 444de9e11641c5bb}}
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
    expect: {a2: 0x18b0e4202fbcc7eb, a4: 0x12ec5d46c1d46070, a6: 0x26a4fbfe19ad3dbb, s0: 0x334fc344a5bbe7cc, t: [-12, -11, -10, 0xbbc54116e1e94d44]}
  - name: a load through T as a multiplier, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d023713af6c91ca6, 0x440: a90c5b1e6297d5ac, 0x480: bc0c5a61310f51a5, 0x4c0: c21fd40d6db01bb5}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      mul a1, t#1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*4
      mul a1, t#2, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      (addi x3, 1, ->x3)*6
      mul a1, t#1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      mul a1, t#2, ->s0
      C.BSTOP
    expect: {a2: 0xf2565de2af536b70, a4: 0x680c6265b1125fb, a6: 0xeff32d94240e2634, s0: 0x1f531147297c5f46, x3: 20, t: [-10, 0xb51bb06d0dd41fc2, -8, 0xa5510f31615a0cbc]}
  - name: a load through U as a multiplier, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1288fa06dbcf75ab, 0x440: 0b2c14ae84c046a5, 0x480: 650548609c403db8, 0x4c0: f65e03360d833cb8}}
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
    expect: {a2: 0x2616f9114ef9836, a4: 0xefd4418e0a3c8421, a6: 0x28b7c1d520d8102f, s0: 0x28b58927a20a1ce2, u: [-12, -11, -10, 0xb83c830d36035ef6]}
  - name: a load through U as a multiplier, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 50ee1e9c69e15dbc, 0x440: 6457a4f38a6e68bd, 0x480: ed48101c3a339db7, 0x4c0: 892b87139e1f87be}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      mul a1, u#3, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      (addi x3, 1, ->x3)*5
      mul a1, u#1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      mul a1, u#1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      mul a1, u#2, ->s0
      C.BSTOP
    expect: {a2: 0x3519a43cd45ccaf0, a4: 0x38394ba0daed062c, a6: 0x26d799ae5430dac7, s0: 0x3b955eda3a95829b, x3: 19, u: [-10, 0xbe871f9e13872b89, -8, 0xb79d333a1c1048ed]}
  - name: a load through T as an addend, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e9c91ab632a07da1, 0x440: 5170519bb7292ca5, 0x480: e2708d8f92aa6db9, 0x4c0: a58a70bab057c3b6}}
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
    expect: {a2: 0xa17da032b61ac9f2, a4: 0xa52c29b79b51705a, a6: 0xb96daa928f8d70eb, s0: 0xb6c357b0ba708aae, t: [-12, -11, -10, 0xb6c357b0ba708aa5]}
  - name: a load through T as an addend, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 133d98a833e4f1bb, 0x440: 05cafad595dcddb2, 0x480: f748746f312583a5, 0x4c0: 4377be7c32a4c8b1}}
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
      (addi x3, 1, ->x3)*4
      madd a1, a1, t#2, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      madd a1, a1, t#3, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      madd a1, a1, t#4, ->s0
      C.BSTOP
    expect: {a2: 0xbbf1e433a8983d1c, a4: 0xb2dddc95d5faca0e, a6: 0xa58325316f744900, s0: 0xb1c8a4327cbe774c, x3: 13, t: [-12, -11, -10, 0xb1c8a4327cbe7743]}
  - name: a load through U as an addend, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 900e2e1c5fa288ac, 0x440: ea8379f1e7f05db2, 0x480: 283ee7a3ae705fa1, 0x4c0: 7e5516afbe40f3ad}}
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
    expect: {a2: 0xac88a25f1c2e0e99, a4: 0xb25df0e7f17983f3, a6: 0xa15f70aea3e73e31, s0: 0xadf340beaf165587, u: [-12, -11, -10, 0xadf340beaf16557e]}
  - name: a load through U as an addend, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 554217fa787bbbb5, 0x440: 6cf4fce8dde3b7b5, 0x480: be0fbe63c79f83ab, 0x4c0: dd5668ee9f3327b5}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      madd a1, a1, u#3, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*3
      madd a1, a1, u#3, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      madd a1, a1, u#1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      madd a1, a1, u#2, ->s0
      C.BSTOP
    expect: {a2: 0xb5bb7b78fa17425e, a4: 0xb5b7e3dde8fcf475, a6: 0xab839fc763be0fc7, s0: 0xb527339fee6856e6, x3: 17, u: [-10, 0xb527339fee6856dd, -8, 0xab839fc763be0fbe]}
  - name: a load through T as a dividend, at 1 to 4
    given: {a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: fd2fe95c335ca9ab, 0x440: b53912c83f1b03a7, 0x480: 01a69172aa31a0bb, 0x4c0: 85204c84e6fa01b7}}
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
    expect: {a2: 0xffffffffffff876f, a4: 0xffffffffffff7310, a6: 0xffffffffffff637c, s0: 0xffffffffffffe04c, t: [-12, -11, -10, 0xb701fae6844c2085]}
  - name: a load through T as a dividend, at 5 to 8
    given: {a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 70e8cfef396326a9, 0x440: 8b32f8cc2b86c6ab, 0x480: a6220a8576bf86b0, 0x4c0: 872660329eb9fca8}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      rem t#2, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*2
      rem t#4, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      rem t#4, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      rem t#2, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffffe987, a4: 0xffffffffffff7ecc, a6: 0xffffffffffff3883, s0: 0xffffffffffffd6ce, x3: 14, t: [-10, 0xa8fcb99e32602687, -8, -12]}
  - name: a load through U as a dividend, at 1 to 4
    given: {a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 7ec4cae1016481be, 0x440: c976089206fd25b7, 0x480: 9e641f19845222a7, 0x4c0: 6473df2e3ad30cbc}}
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
    expect: {a2: 0xffffffffffff3e4d, a4: 0xffffffffffffbd9b, a6: 0xffffffffffff8c6a, s0: 0xffffffffffffd136, u: [-12, -11, -10, 0xbc0cd33a2edf7364]}
  - name: a load through U as a dividend, at 5 to 8
    given: {a1: 0xfff1, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6c7fc6f359b028ab, 0x440: 3361b05a2e44e9b5, 0x480: 837f3eb25c06cba7, 0x4c0: 0ddb2ff734571da4}}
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
      (addi x3, 1, ->x3)*5
      rem u#1, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      rem u#4, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      rem u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffffffff030b, a4: 0xffffffffffffa357, a6: 0xffffffffffff6220, s0: 0xffffffffffff5444, x3: 13, u: [-12, -11, -10, 0xa41d5734f72fdb0d]}
  - name: a load through T as a divisor, at 1 to 4
    given: {a1: 0x800000000000004d, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bbde5252c31cb2b9, 0x440: d1d16b5a11646cb2, 0x480: 08181dbaef4fbcab, 0x4c0: 8b21fed8f67bacbe}}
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
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, t: [-12, -11, -10, 0xbeac7bf6d8fe218b]}
  - name: a load through T as a divisor, at 5 to 8
    given: {a1: 0x800000000000004d, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8c2e1dc19cae26b3, 0x440: 693ef2316652cfb3, 0x480: 5a25efeb057998b8, 0x4c0: 7d0a9ac04e4917a1}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      div a1, t#2, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*4
      div a1, t#2, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      div a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*7
      div a1, t#1, ->s0
      C.BSTOP
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, x3: 19, t: [0xa117494ec09a0a7d, -8, -10, 0xb8987905ebef255a]}
  - name: a load through U as a divisor, at 1 to 4
    given: {a1: 0x800000000000004d, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 9b1f8385b74758b1, 0x440: 7f3354059ea84eb5, 0x480: b8cd34b6dfaf5dab, 0x4c0: 71613c3364b8a2ae}}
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
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, u: [-12, -11, -10, 0xaea2b864333c6171]}
  - name: a load through U as a divisor, at 5 to 8
    given: {a1: 0x800000000000004d, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0dbaddb63568a6b4, 0x440: 70e770032bbfc1aa, 0x480: 49df3f50b587a7b2, 0x4c0: ce73a53f7afbdda9}}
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
      (addi x3, 1, ->x3)*5
      div a1, u#1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      div a1, u#1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      div a1, u#4, ->s0
      C.BSTOP
    expect: {a2: 1, a4: 1, a6: 1, s0: 1, x3: 16, u: [-12, -11, -10, 0xa9ddfb7a3fa573ce]}
  - name: a load through T as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: a1e3, 0x441: 04, 0x480: 5b80, 0x4c0: 8004, 0x500: 99fb, 0x541: 05, 0x580: d7d2, 0x5c0: 8005}}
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
    expect: {a1: 0xe3a1, a3: 0x805b, a5: 0xfb99, a7: 0xd2d7, t: [-12, -11, -10, 0x580]}
  - name: a load through T as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: 9133, 0x441: 04, 0x480: a3d0, 0x4c0: 8004, 0x500: 5b61, 0x541: 05, 0x580: a3a6, 0x5c0: 8005}}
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
      (addi x3, 1, ->x3)*4
      ldi [t#2, 0], ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      ldi [t#3, 0], ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      (addi x3, 1, ->x3)*7
      ldi [t#1, 0], ->a7
      C.BSTOP
    expect: {a1: 0x3391, a3: 0xd0a3, a5: 0x615b, a7: 0xa6a3, x3: 16, t: [0x580, -8, -11, -10]}
  - name: a load through U as a load's base, at 1 to 4
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: df1e, 0x441: 04, 0x480: 89c6, 0x4c0: 8004, 0x500: 13a3, 0x541: 05, 0x580: 1b03, 0x5c0: 8005}}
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
    expect: {a1: 0x1edf, a3: 0xc689, a5: 0xa313, a7: 0x31b, u: [-12, -11, -10, 0x580]}
  - name: a load through U as a load's base, at 5 to 8
    given: {a0: 0x440, a2: 0x4c0, a4: 0x540, a6: 0x5c0, memory: {0x400: 5b18, 0x441: 04, 0x480: 4167, 0x4c0: 8004, 0x500: 1d38, 0x541: 05, 0x580: 1956, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      ldi [u#3, 0], ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      ldi [u#2, 0], ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*4
      ldi [u#3, 0], ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      ldi [u#3, 0], ->a7
      C.BSTOP
    expect: {a1: 0x185b, a3: 0x6741, a5: 0x381d, a7: 0x5619, x3: 15, u: [-11, -10, 0x580, -8]}
  - name: a load through T as a load's index, at 1 to 4
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 06, 0x440: f9dd99014d51631f, 0x480: 02, 0x4c0: 01a193a90d730129, 0x500: 02, 0x540: 91eb1d3bf1b3f1f1, 0x580: 04, 0x5c0: 8f9977abdd7f49cf}}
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
      (c.movi 0, ->t)*3
      lbu [s2, t#4], ->s3
      C.BSTOP
    expect: {a2: 99, a5: 0x93, s0: 29, s3: 0xdd, t: [0, 0, 0, 4]}
  - name: a load through T as a load's index, at 5 to 8
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: df4f25157dbfafb9, 0x480: 03, 0x4c0: 85e977b7053d6b27, 0x500: 05, 0x540: 5547b13bc3632115, 0x580: 02, 0x5c0: 7b17ef53b757cf09}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*3
      lbu [a1, t#2], ->a2
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*3
      lbu [a4, t#3], ->a5
      c.movi 0, ->t
      ldi [a6, 0], ->t
      (addi x3, 1, ->x3)*6
      lbu [a7, t#1], ->s0
      c.movi 0, ->t
      ldi [s1, 0], ->t
      (c.movi 0, ->t)*3
      (addi x3, 1, ->x3)*4
      lbu [s2, t#4], ->s3
      C.BSTOP
    expect: {a2: 125, a5: 0xb7, s0: 99, s3: 0xef, x3: 16, t: [0, 0, 0, 2]}
  - name: a load through U as a load's index, at 1 to 4
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 04, 0x440: 9765cf2f5dc9895b, 0x480: 05, 0x4c0: 6bc1bbcde39b1d75, 0x500: 05, 0x540: 4b8741ad1f73c579, 0x580: 02, 0x5c0: e35db1b12169cd5d}}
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
      (c.movi 0, ->u)*3
      lbu [s2, u#4], ->s3
      C.BSTOP
    expect: {a2: 93, a5: 0x9b, s0: 115, s3: 0xb1, u: [0, 0, 0, 2]}
  - name: a load through U as a load's index, at 5 to 8
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, memory: {0x400: 06, 0x440: c1e3710f4f9df919, 0x480: 05, 0x4c0: 351b11f39b5b7d05, 0x500: 06, 0x540: ada1d757ab538b37, 0x580: 05, 0x5c0: dba3231b75d779df}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*3
      lbu [a1, u#2], ->a2
      c.movi 0, ->u
      ldi [a3, 0], ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*4
      lbu [a4, u#2], ->a5
      c.movi 0, ->u
      ldi [a6, 0], ->u
      (c.movi 0, ->u)*3
      (addi x3, 1, ->x3)*3
      lbu [a7, u#4], ->s0
      c.movi 0, ->u
      ldi [s1, 0], ->u
      (c.movi 0, ->u)*3
      (addi x3, 1, ->x3)*4
      lbu [s2, u#4], ->s3
      C.BSTOP
    expect: {a2: 0xf9, a5: 91, s0: 0x8b, s3: 0xd7, x3: 14, u: [0, 0, 0, 5]}
  - name: a load through T as a store's data, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 86b9e6848e7357ae, 0x480: 3f5ce6f0c961bea2, 0x500: 86346be705ac29a4, 0x580: 13b38093720d61be}}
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
    expect: {t: [-12, -11, -10, 0xbe610d729380b313], memory: {0x440: 86b9e6848e7357ae, 0x4c0: 3f5ce6f0c961bea2, 0x540: 86346be705ac29a4, 0x5c0: 13b38093720d61be}}
  - name: a load through T as a store's data, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 33f91016e49ecbab, 0x480: 457946eb8edd53bc, 0x500: 3f9d5877bccc44ae, 0x580: aaa8ffd40c4b00b7}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      sdi t#2, [a1, 0]
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      sdi t#3, [a3, 0]
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      sdi t#3, [a5, 0]
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      sdi t#2, [a7, 0]
      C.BSTOP
    expect: {x3: 16, t: [-10, 0xb7004b0cd4ffa8aa, -8, -11], memory: {0x440: 33f91016e49ecbab, 0x4c0: 457946eb8edd53bc, 0x540: 3f9d5877bccc44ae, 0x5c0: aaa8ffd40c4b00b7}}
  - name: a load through U as a store's data, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 189dc7009a5ba9b5, 0x480: 57559aefa99cd3a6, 0x500: ce23b3fbf86294ba, 0x580: e88b132326eaf0b6}}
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
    expect: {u: [-12, -11, -10, 0xb6f0ea2623138be8], memory: {0x440: 189dc7009a5ba9b5, 0x4c0: 57559aefa99cd3a6, 0x540: ce23b3fbf86294ba, 0x5c0: e88b132326eaf0b6}}
  - name: a load through U as a store's data, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 7ea714285a98d3bd, 0x480: 73dea8b20f7865a6, 0x500: 304a8a8cf50916a8, 0x580: 78b214bcd37fc9ad}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      sdi u#1, [a1, 0]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      sdi u#2, [a3, 0]
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      sdi u#4, [a5, 0]
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      sdi u#3, [a7, 0]
      C.BSTOP
    expect: {x3: 16, u: [-11, -10, 0xadc97fd3bc14b278, -8], memory: {0x440: 7ea714285a98d3bd, 0x4c0: 73dea8b20f7865a6, 0x540: 304a8a8cf50916a8, 0x5c0: 78b214bcd37fc9ad}}
  - name: a load through T as a pair's second data, at 1 to 4
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: c3d360dc2c1d72a5, 0x480: b47016961c6d60b0, 0x500: 09c612278fe57ea4, 0x580: 7712fb49190f49a3}}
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
    expect: {t: [-12, -11, -10, 0xa3490f1949fb1277], memory: {0x440: 0300000000000000 c3d360dc2c1d72a5, 0x4c0: 0300000000000000 b47016961c6d60b0, 0x540: 0300000000000000 09c612278fe57ea4, 0x5c0: 0300000000000000 7712fb49190f49a3}}
  - name: a load through T as a pair's second data, at 5 to 8
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: c1bcf9dcfbd53abb, 0x480: ca041e08c5b58ca3, 0x500: aea3875a5b9c2fa8, 0x580: 405b8cf8ba2a6ca7}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*2
      hl.sdip a1, t#3, [a2, 0]
      c.movi -6, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      hl.sdip a1, t#1, [a4, 0]
      c.movi -7, ->t
      ldi [a5, 0], ->t
      (addi x3, 1, ->x3)*6
      hl.sdip a1, t#1, [a6, 0]
      c.movi -8, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*7
      hl.sdip a1, t#1, [s0, 0]
      C.BSTOP
    expect: {x3: 20, t: [0xa76c2abaf88c5b40, -8, 0xa82f9c5b5a87a3ae, -7], memory: {0x440: 0300000000000000 c1bcf9dcfbd53abb, 0x4c0: 0300000000000000 ca041e08c5b58ca3, 0x540: 0300000000000000 aea3875a5b9c2fa8, 0x5c0: 0300000000000000 405b8cf8ba2a6ca7}}
  - name: a load through U as a pair's second data, at 1 to 4
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 3c1d24d9e99633a1, 0x480: dddee02308db73b3, 0x500: 3bfe5801fbf8b1b0, 0x580: 067ab528aef6b0ac}}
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
    expect: {u: [-12, -11, -10, 0xacb0f6ae28b57a06], memory: {0x440: 0300000000000000 3c1d24d9e99633a1, 0x4c0: 0300000000000000 dddee02308db73b3, 0x540: 0300000000000000 3bfe5801fbf8b1b0, 0x5c0: 0300000000000000 067ab528aef6b0ac}}
  - name: a load through U as a pair's second data, at 5 to 8
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 0a2cd7be755d04a3, 0x480: 807065666e2bcdae, 0x500: ceabdc9fbafd82a7, 0x580: 1a8bbc116d76b2a0}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      hl.sdip a1, u#3, [a2, 0]
      c.movi -6, ->u
      ldi [a3, 0], ->u
      (addi x3, 1, ->x3)*5
      hl.sdip a1, u#1, [a4, 0]
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      hl.sdip a1, u#4, [a6, 0]
      c.movi -8, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      hl.sdip a1, u#1, [s0, 0]
      C.BSTOP
    expect: {x3: 17, u: [0xa0b2766d11bc8b1a, -8, -12, -11], memory: {0x440: 0300000000000000 0a2cd7be755d04a3, 0x4c0: 0300000000000000 807065666e2bcdae, 0x540: 0300000000000000 ceabdc9fbafd82a7, 0x5c0: 0300000000000000 1a8bbc116d76b2a0}}
  - name: a load through T as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: ed9a, 0x441: 04, 0x480: 9dbf, 0x4c0: 8004, 0x500: 35b0, 0x541: 05, 0x580: 419b, 0x5c0: 8005}}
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
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: f508, 0x441: 04, 0x480: 4977, 0x4c0: 8004, 0x500: e365, 0x541: 05, 0x580: 8519, 0x5c0: 8005}}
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
      (addi x3, 1, ->x3)*3
      sdi a1, [t#3, 1]
      c.movi -7, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      sdi a1, [t#3, 1]
      c.movi -8, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      sdi a1, [t#2, 1]
      C.BSTOP
    expect: {x3: 14, t: [-10, 0x580, -8, -11], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through U as a store's base, at 1 to 4
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: e333, 0x441: 04, 0x480: 9573, 0x4c0: 8004, 0x500: 19b0, 0x541: 05, 0x580: 9bdb, 0x5c0: 8005}}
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
    given: {a0: 0x440, a1: 3, a2: 0x4c0, a3: 0x540, a4: 0x5c0, memory: {0x400: 79b1, 0x441: 04, 0x480: 0f1c, 0x4c0: 8004, 0x500: 977c, 0x541: 05, 0x580: 291b, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      sdi a1, [u#3, 1]
      c.movi -6, ->u
      ldi [a2, 0], ->u
      (addi x3, 1, ->x3)*5
      sdi a1, [u#1, 1]
      c.movi -7, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      sdi a1, [u#2, 1]
      c.movi -8, ->u
      ldi [a4, 0], ->u
      (addi x3, 1, ->x3)*7
      sdi a1, [u#1, 1]
      C.BSTOP
    expect: {x3: 19, u: [0x580, -8, -10, 0x500], memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load through T as a store's index, at 1 to 4
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 04, 0x480: 05, 0x500: 03, 0x580: 06}}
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
      (c.movi 0, ->t)*3
      sb a1, [s0, t#4]
      C.BSTOP
    expect: {t: [0, 0, 0, 6], memory: {0x444: 03, 0x4c5: 03, 0x543: 03, 0x5c6: 03}}
  - name: a load through T as a store's index, at 5 to 8
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 07, 0x480: 03, 0x500: 04, 0x580: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      ldi [a0, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*2
      sb a1, [a2, t#3]
      c.movi 0, ->t
      ldi [a3, 0], ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*4
      sb a1, [a4, t#2]
      c.movi 0, ->t
      ldi [a5, 0], ->t
      c.movi 0, ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*4
      sb a1, [a6, t#3]
      c.movi 0, ->t
      ldi [a7, 0], ->t
      c.movi 0, ->t
      (addi x3, 1, ->x3)*6
      sb a1, [s0, t#2]
      C.BSTOP
    expect: {x3: 16, t: [0, 7, 0, 0], memory: {0x447: 03, 0x4c3: 03, 0x544: 03, 0x5c7: 03}}
  - name: a load through U as a store's index, at 1 to 4
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 05, 0x480: 02, 0x500: 03, 0x580: 04}}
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
      (c.movi 0, ->u)*3
      sb a1, [s0, u#4]
      C.BSTOP
    expect: {u: [0, 0, 0, 4], memory: {0x445: 03, 0x4c2: 03, 0x543: 03, 0x5c4: 03}}
  - name: a load through U as a store's index, at 5 to 8
    given: {a1: 3, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x400: 03, 0x480: 05, 0x500: 03, 0x580: 07}}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      sb a1, [a2, u#1]
      c.movi 0, ->u
      ldi [a3, 0], ->u
      (c.movi 0, ->u)*3
      (addi x3, 1, ->x3)*2
      sb a1, [a4, u#4]
      c.movi 0, ->u
      ldi [a5, 0], ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*5
      sb a1, [a6, u#2]
      c.movi 0, ->u
      ldi [a7, 0], ->u
      c.movi 0, ->u
      c.movi 0, ->u
      (addi x3, 1, ->x3)*5
      sb a1, [s0, u#3]
      C.BSTOP
    expect: {x3: 16, u: [0, 0, 7, 0], memory: {0x443: 03, 0x4c5: 03, 0x543: 03, 0x5c7: 03}}
  - name: a load through T as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 19e5, 0x441: 04, 0x480: 63c0, 0x4c0: 8004, 0x500: 2d7b, 0x541: 05, 0x580: 05e9, 0x5c0: 8005}}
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
    expect: {a2: 0xe519, a4: 0xc063, a6: 0x7b2d, s0: 0xe905, t: [-12, -11, -10, 0x580], memory: {0x400: 1c, 0x480: 66, 0x500: 30, 0x580: 08}}
  - name: a load through T as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 6b09, 0x441: 04, 0x480: d5e5, 0x4c0: 8004, 0x500: bdb1, 0x541: 05, 0x580: 7dea, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      ld.add [t#2], a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      (addi x3, 1, ->x3)*5
      ld.add [t#1], a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      ld.add [t#2], a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*5
      ld.add [t#3], a1, ->s0
      C.BSTOP
    expect: {a2: 0x96b, a4: 0xe5d5, a6: 0xb1bd, s0: 0xea7d, x3: 18, t: [-11, -10, 0x580, -8], memory: {0x400: 6e, 0x480: d8, 0x500: c0, 0x580: 80}}
  - name: a load through U as an atomic's address, at 1 to 4
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: 11ae, 0x441: 04, 0x480: 8931, 0x4c0: 8004, 0x500: 0b04, 0x541: 05, 0x580: afa6, 0x5c0: 8005}}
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
    expect: {a2: 0xae11, a4: 0x3189, a6: 0x40b, s0: 0xa6af, u: [-12, -11, -10, 0x580], memory: {0x400: 14, 0x480: 8c, 0x500: 0e, 0x580: b2}}
  - name: a load through U as an atomic's address, at 5 to 8
    given: {a0: 0x440, a1: 3, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x400: cb9c, 0x441: 04, 0x480: b5fb, 0x4c0: 8004, 0x500: 4d63, 0x541: 05, 0x580: 1323, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      ld.add [u#3], a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      (addi x3, 1, ->x3)*5
      ld.add [u#1], a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      ld.add [u#2], a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      ld.add [u#4], a1, ->s0
      C.BSTOP
    expect: {a2: 0x9ccb, a4: 0xfbb5, a6: 0x634d, s0: 0x2313, x3: 16, u: [-12, -11, -10, 0x580], memory: {0x400: ce, 0x480: b8, 0x500: 50, 0x580: 16}}
  - name: a load through T as an atomic's operand, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: a59fbe2770327ca3, 0x480: a9ffde5ba3aa79b4, 0x500: 34fbab29fa2fffaf, 0x580: c9e3617cbd7df8a6}}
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
    expect: {t: [-12, -11, -10, 0xa6f87dbd7c61e3c9], memory: {0x440: a59fbe2770327ca3, 0x4c0: a9ffde5ba3aa79b4, 0x540: 34fbab29fa2fffaf, 0x5c0: c9e3617cbd7df8a6}}
  - name: a load through T as an atomic's operand, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 1ff5419c8568f6b2, 0x480: 0599cbd2678d24a0, 0x500: c16601e2332bcfac, 0x580: ac4157fd788544a9}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      sd.add [a1], t#2
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      sd.add [a3], t#3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      sd.add [a5], t#4
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      sd.add [a7], t#2
      C.BSTOP
    expect: {x3: 15, t: [-10, 0xa9448578fd5741ac, -8, -12], memory: {0x440: 1ff5419c8568f6b2, 0x4c0: 0599cbd2678d24a0, 0x540: c16601e2332bcfac, 0x5c0: ac4157fd788544a9}}
  - name: a load through U as an atomic's operand, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: ed2feb4dfb0b18ae, 0x480: 65a1503d69833fb3, 0x500: 9ed1a4aa89c7ceb0, 0x580: c1e6776551d5eebb}}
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
    expect: {u: [-12, -11, -10, 0xbbeed5516577e6c1], memory: {0x440: ed2feb4dfb0b18ae, 0x4c0: 65a1503d69833fb3, 0x540: 9ed1a4aa89c7ceb0, 0x5c0: c1e6776551d5eebb}}
  - name: a load through U as an atomic's operand, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 2f759ff9157435a4, 0x480: eef24ed1ce69efb3, 0x500: 9a44cd3087a798a5, 0x580: 2a3bab1f300c47b1}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      sd.add [a1], u#1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      sd.add [a3], u#2
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      sd.add [a5], u#4
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      sd.add [a7], u#4
      C.BSTOP
    expect: {x3: 15, u: [-12, -11, -10, 0xb1470c301fab3b2a], memory: {0x440: 2f759ff9157435a4, 0x4c0: eef24ed1ce69efb3, 0x540: 9a44cd3087a798a5, 0x5c0: 2a3bab1f300c47b1}}
  - name: a load through T as a CAS's new value, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: da6dde35c9b6c2ad, 0x480: 89972aa0339356b8, 0x500: 66f5de33704664bb, 0x580: d03bf8476a1179b1}}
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
    expect: {t: [-12, -11, -10, 0xb179116a47f83bd0], memory: {0x440: da6dde35c9b6c2ad, 0x4c0: 89972aa0339356b8, 0x540: 66f5de33704664bb, 0x5c0: d03bf8476a1179b1}}
  - name: a load through T as a CAS's new value, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: e25d870fb28949bc, 0x480: 63da8b173511c0b6, 0x500: 112cf3e3e46754bd, 0x580: 549c2bedc9ae35b3}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      casd [a1], zero, t#1, ->zero
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      casd [a3], zero, t#3, ->zero
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      casd [a5], zero, t#2, ->zero
      c.movi -8, ->t
      ldi [a6, 0], ->t
      (addi x3, 1, ->x3)*7
      casd [a7], zero, t#1, ->zero
      C.BSTOP
    expect: {x3: 19, t: [0xb335aec9ed2b9c54, -8, -10, 0xbd5467e4e3f32c11], memory: {0x440: e25d870fb28949bc, 0x4c0: 63da8b173511c0b6, 0x540: 112cf3e3e46754bd, 0x5c0: 549c2bedc9ae35b3}}
  - name: a load through U as a CAS's new value, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: 4c01ce8096a3f4bc, 0x480: 58e3114b858e37b5, 0x500: 7473be6a6c2529a4, 0x580: 5d623b82229338bd}}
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
    expect: {u: [-12, -11, -10, 0xbd389322823b625d], memory: {0x440: 4c01ce8096a3f4bc, 0x4c0: 58e3114b858e37b5, 0x540: 7473be6a6c2529a4, 0x5c0: 5d623b82229338bd}}
  - name: a load through U as a CAS's new value, at 5 to 8
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x400: a6069a75267b43bb, 0x480: ddcd6d551fd627b8, 0x500: 4d194699283b76bc, 0x580: 36ea265c271e39b8}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      casd [a1], zero, u#3, ->zero
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      casd [a3], zero, u#4, ->zero
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*5
      casd [a5], zero, u#2, ->zero
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      casd [a7], zero, u#2, ->zero
      C.BSTOP
    expect: {x3: 15, u: [-10, 0xb8391e275c26ea36, -8, -10], memory: {0x440: a6069a75267b43bb, 0x4c0: ddcd6d551fd627b8, 0x540: 4d194699283b76bc, 0x5c0: 36ea265c271e39b8}}
  - name: a load through T as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6c2a03497fc9a4b0, 0x440: dea81ef081590fa5, 0x480: ea16ae3922a0c7a5, 0x4c0: 7ae225cc4affe1bd}}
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
    expect: {a2: 0xb0a4c97f49032a6c, a4: 0xa50f5981f01ea8de, a6: 0xa5c7a02239ae16ea, s0: 0xbde1ff4acc25e27a, t: [-12, -11, -10, 0xbde1ff4acc25e27a], flags: inexact}
  - name: a load through T as a floating left, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 3196203d209d94a6, 0x440: 37f53d448aa11cbe, 0x480: c3dc0455df505ca2, 0x4c1: 332a51a8c87aaf}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      fadd.fd t#2, a1, ->a2
      c.movi -6, ->t
      ldi [a3, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      fadd.fd t#3, a1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      fadd.fd t#2, a1, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      (addi x3, 1, ->x3)*7
      fadd.fd t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa6949d203d209631, a4: 0xbe1ca18a443df537, a6: 0xa25c50df5504dcc3, s0: 0xaf7ac8a8512a3300, x3: 18, t: [0xaf7ac8a8512a3300, -8, -10, 0xa25c50df5504dcc3], flags: inexact}
  - name: a load through U as a floating left, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 6fd214df1f17bab7, 0x440: 1be2ead1d8ce71af, 0x480: a0c993aebb1a8daf, 0x4c0: 61ba869cc99c75bf}}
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
    expect: {a2: 0xb7ba171fdf14d26f, a4: 0xaf71ced8d1eae21b, a6: 0xaf8d1abbae93c9a0, s0: 0xbf759cc99c86ba61, u: [-12, -11, -10, 0xbf759cc99c86ba61], flags: inexact}
  - name: a load through U as a floating left, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 8dd350e5778d44ae, 0x440: af845fbd0e5251bb, 0x480: 84b1a58bcb1b62bb, 0x4c0: d27799c072d6e6b1}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*3
      fadd.fd u#2, a1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*3
      fadd.fd u#3, a1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      fadd.fd u#1, a1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*4
      fadd.fd u#4, a1, ->s0
      C.BSTOP
    expect: {a2: 0xae448d77e550d38d, a4: 0xbb51520ebd5f84af, a6: 0xbb621bcb8ba5b184, s0: 0xb1e6d672c09977d2, x3: 16, u: [-12, -11, -10, 0xb1e6d672c09977d2], flags: inexact}
  - name: a load through T as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: c951c9d7ace5c3af, 0x440: d17bd227c7c68eb9, 0x480: 5f0454dd899c46a1, 0x4c0: 2783e2c04aa22aab}}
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
    expect: {a2: 0x2fc3e5acd7c951c9, a4: 0x398ec6c727d27bd1, a6: 0x21469c89dd54045f, s0: 0x2b2aa24ac0e28327, t: [-12, -11, -10, 0xab2aa24ac0e28327], flags: inexact}
  - name: a load through T as a floating right, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: e1a44f7e28dc20b2, 0x440: 4842fbeada4ecfac, 0x480: a24456721db40eb7, 0x4c0: 72a695ca1df0c0b0}}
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
      (addi x3, 1, ->x3)*5
      fsub.fd a1, t#1, ->a4
      c.movi -7, ->t
      ldi [a5, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      fsub.fd a1, t#2, ->a6
      c.movi -8, ->t
      ldi [a7, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*5
      fsub.fd a1, t#3, ->s0
      C.BSTOP
    expect: {a2: 0x3220dc287e4fa4e1, a4: 0x2ccf4edaeafb4248, a6: 0x370eb41d725644a2, s0: 0x30c0f01dca95a672, x3: 16, t: [-11, -10, 0xb0c0f01dca95a672, -8], flags: inexact}
  - name: a load through U as a floating right, at 1 to 4
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 1bf9f49508bb87bc, 0x440: 5e4ca6ef50f52ab5, 0x480: d23d7cd9921e57a3, 0x4c0: 99a6db97e39a88ac}}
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
    expect: {a2: 0x3c87bb0895f4f91b, a4: 0x352af550efa64c5e, a6: 0x23571e92d97c3dd2, s0: 0x2c889ae397dba699, u: [-12, -11, -10, 0xac889ae397dba699], flags: inexact}
  - name: a load through U as a floating right, at 5 to 8
    tags: [numeric-profile]
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2ff5eb2e58dd07a8, 0x440: d99e4da46c3f30a1, 0x480: 7f569105595c23af, 0x4c0: d08cb8d74ed741aa}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      fsub.fd a1, u#1, ->a2
      c.movi -6, ->u
      ldi [a3, 0], ->u
      (addi x3, 1, ->x3)*5
      fsub.fd a1, u#1, ->a4
      c.movi -7, ->u
      ldi [a5, 0], ->u
      (addi x3, 1, ->x3)*6
      fsub.fd a1, u#1, ->a6
      c.movi -8, ->u
      ldi [a7, 0], ->u
      (addi x3, 1, ->x3)*7
      fsub.fd a1, u#1, ->s0
      C.BSTOP
    expect: {a2: 0x2807dd582eebf52f, a4: 0x21303f6ca44d9ed9, a6: 0x2f235c590591567f, s0: 0x2a41d74ed7b88cd0, x3: 22, u: [0xaa41d74ed7b88cd0, -8, 0xaf235c590591567f, -7], flags: inexact}
  - name: a load through T as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 78124c55e7a235b4, 0x440: 436ef096655afeb7, 0x480: efd66c5e71c5a6b7, 0x4c0: b85991eba45e49bc}}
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
    expect: {a1: 0xb435a2e7554c1278, a3: 0xb7fe5a6596f06e43, a5: 0xb7a6c5715e6cd6ef, a7: 0xbc495ea4eb9159b8, t: [-12, -11, -10, 0xbc495ea4eb9159b8]}
  - name: a load through T as a floating addend, at 5 to 8
    tags: [numeric-profile]
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 6b4c98f6a1e2aabe, 0x440: e39ed263dc385faf, 0x480: b3a7d7630753cebb, 0x4c0: cf4520e9fa5b20b8}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*2
      fmadd.fd zero, zero, t#3, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*3
      fmadd.fd zero, zero, t#3, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      fmadd.fd zero, zero, t#3, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      fmadd.fd zero, zero, t#2, ->a7
      C.BSTOP
    expect: {a1: 0xbeaae2a1f6984c6b, a3: 0xaf5f38dc63d29ee3, a5: 0xbbce530763d7a7b3, a7: 0xb8205bfae92045cf, x3: 15, t: [-10, 0xb8205bfae92045cf, -8, -11]}
  - name: a load through U as a floating addend, at 1 to 4
    tags: [numeric-profile]
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 750ecbc57abd8aa2, 0x440: 8854904d047c98bf, 0x480: 01a6cc4180c10aa2, 0x4c0: 022cc3ffcd8a34b6}}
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
    expect: {a1: 0xa28abd7ac5cb0e75, a3: 0xbf987c044d905488, a5: 0xa20ac18041cca601, a7: 0xb6348acdffc32c02, u: [-12, -11, -10, 0xb6348acdffc32c02]}
  - name: a load through U as a floating addend, at 5 to 8
    tags: [numeric-profile]
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: ec5ef5b67cce56b2, 0x440: 0410fe2c8aff97b0, 0x480: 5c5dd33ae5f5f8ba, 0x4c0: 722d07c8071d23ab}}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      fmadd.fd zero, zero, u#3, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      (addi x3, 1, ->x3)*5
      fmadd.fd zero, zero, u#1, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*4
      fmadd.fd zero, zero, u#3, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      fmadd.fd zero, zero, u#3, ->a7
      C.BSTOP
    expect: {a1: 0xb256ce7cb6f55eec, a3: 0xb097ff8a2cfe1004, a5: 0xbaf8f5e53ad35d5c, a7: 0xab231d07c8072d72, x3: 16, u: [-11, -10, 0xab231d07c8072d72, -8]}
  - name: a load through T as a condition's left, at 1 to 4
    given: {a1: 0xa8c81694ae065e28, a2: 0x440, a3: 0xbc0f05946b7fb54c, a4: 0x480, a5: 0xbec6ed940281f0f0, a6: 0x4c0, a7: 0xb376e9467459114a, memory: {0x400: 285e06ae9416c8a8, 0x440: 4cb57f6b94050fbc, 0x480: f0f0810294edc6be, 0x4c0: 4a11597446e976b3}}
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
      setc.ne t#2, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      setc.ne t#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne t#4, a7
      C.BSTOP
    expect: {t: [-12, -11, -10, 0xb376e9467459114a]}
  - name: a load through T as a condition's left, at 5 to 8
    given: {a1: 0xa35f3cdfc8e0ced3, a2: 0x440, a3: 0xb8708a24bbc68f71, a4: 0x480, a5: 0xb253ee662ae997ce, a6: 0x4c0, a7: 0xbb523856e1d6b18c, memory: {0x400: d3cee0c8df3c5fa3, 0x440: 718fc6bb248a70b8, 0x480: ce97e92a66ee53b2, 0x4c0: 8cb1d6e1563852bb}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      setc.eq t#1, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*2
      setc.ne t#4, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      (addi x3, 1, ->x3)*6
      setc.eq t#1, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      (addi x3, 1, ->x3)*7
      setc.eq t#1, a7
      C.BSTOP
    expect: {tpc: 0x41c, x3: 19, t: [0xbb523856e1d6b18c, -8, 0xb253ee662ae997ce, -7]}
  - name: a load through U as a condition's left, at 1 to 4
    given: {a1: 0xb40cd8a4e5b48418, a2: 0x440, a3: 0xa73c37dac2e2f2fa, a4: 0x480, a5: 0xb8bf5627a146053a, a6: 0x4c0, a7: 0xb541bca0a7c4c7cf, memory: {0x400: 1884b4e5a4d80cb4, 0x440: faf2e2c2da373ca7, 0x480: 3a0546a12756bfb8, 0x4c0: cfc7c4a7a0bc41b5}}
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
    expect: {tpc: 0x320, u: [-12, -11, -10, 0xb541bca0a7c4c7cf]}
  - name: a load through U as a condition's left, at 5 to 8
    given: {a1: 0xbdd30ceeba07d3de, a2: 0x440, a3: 0xbd0fbf97a4714565, a4: 0x480, a5: 0xbadc3154afdfbd01, a6: 0x4c0, a7: 0xb340f82575173b9c, memory: {0x400: ded307baee0cd3bd, 0x440: 654571a497bf0fbd, 0x480: 01bddfaf5431dcba, 0x4c0: 9c3b177525f840b3}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      setc.ne u#3, a1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      (addi x3, 1, ->x3)*5
      setc.eq u#1, a3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*4
      setc.eq u#3, a5
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*6
      setc.ne u#2, a7
      C.BSTOP
    expect: {tpc: 0x342, x3: 17, u: [-10, 0xb340f82575173b9c, -8, -11]}
  - name: a load through T as a condition's right, at 1 to 4
    given: {a1: 0xb20ea6f08ab4d24d, a2: 0x440, a3: 0xb8db2eb019423e63, a4: 0x480, a5: 0xb7fd3d48095f10e4, a6: 0x4c0, a7: 0xbc462074026fbe85, memory: {0x400: 4dd2b48af0a60eb2, 0x440: 633e4219b02edbb8, 0x480: e4105f09483dfdb7, 0x4c0: 85be6f02742046bc}}
    run: |
      C.BSTART COND, 128
      c.movi -1, ->t
      ldi [a0, 0], ->t
      setc.eq a1, t#1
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
      setc.ne a5, t#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      setc.ne a7, t#4
      C.BSTOP
    expect: {tpc: 0x236, t: [-12, -11, -10, 0xbc462074026fbe85]}
  - name: a load through T as a condition's right, at 5 to 8
    given: {a1: 0xa6ba4c2bc9a6d1de, a2: 0x440, a3: 0xa9c3710344bdda0a, a4: 0x480, a5: 0xa94b8d00dc0d115d, a6: 0x4c0, a7: 0xb5eef178b9dc0d87, memory: {0x400: ded1a6c92b4cbaa6, 0x440: 0adabd440371c3a9, 0x480: 5d110ddc008d4ba9, 0x4c0: 870ddcb978f1eeb5}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->t
      ldi [a0, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*3
      setc.eq a1, t#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*2
      setc.eq a3, t#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      (addi x3, 1, ->x3)*6
      setc.ne a5, t#1
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*6
      setc.eq a7, t#2
      C.BSTOP
    expect: {tpc: 0x426, x3: 17, t: [-10, 0xb5eef178b9dc0d87, -8, 0xa94b8d00dc0d115d]}
  - name: a load through U as a condition's right, at 1 to 4
    given: {a1: 0xb9feac1000219253, a2: 0x440, a3: 0xb42ac1b0d3021769, a4: 0x480, a5: 0xb31cc2dab7f3aa8b, a6: 0x4c0, a7: 0xa63ff119e658bb2a, memory: {0x400: 5392210010acfeb9, 0x440: 691702d3b0c12ab4, 0x480: 8baaf3b7dac21cb3, 0x4c0: 2abb58e619f13fa6}}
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
      setc.ne a3, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -3, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      setc.eq a5, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -4, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      setc.eq a7, u#4
      C.BSTOP
    expect: {tpc: 0x410, u: [-12, -11, -10, 0xa63ff119e658bb2a]}
  - name: a load through U as a condition's right, at 5 to 8
    given: {a1: 0xae105f0299b2888f, a2: 0x440, a3: 0xaf76bf2c69992ae5, a4: 0x480, a5: 0xaea642a1670f8bb2, a6: 0x4c0, a7: 0xb1450066f15e7456, memory: {0x400: 8f88b299025f10ae, 0x440: e52a99692cbf76af, 0x480: b28b0f67a142a6ae, 0x4c0: 56745ef1660045b1}}
    run: |
      C.BSTART COND, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*2
      setc.eq a1, u#3
      C.BSTOP
      C.BSTART COND, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      setc.eq a3, u#2
      C.BSTOP
      C.BSTART COND, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      setc.eq a5, u#4
      C.BSTOP
      C.BSTART COND, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      setc.ne a7, u#3
      C.BSTOP
    expect: {tpc: 0x426, x3: 14, u: [-11, -10, 0xb1450066f15e7456, -8]}
  - name: a load through T as a bundle's target, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0602, 0x440: 1c03, 0x480: 3004, 0x4c0: 4205}}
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
    expect: {tpc: 0x54a, a1: 0x208, a3: 0x31e, a5: 0x432, a7: 0x544, t: [-12, -11, -10, 0x542]}
  - name: a load through T as a bundle's target, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0602, 0x440: 1a03, 0x480: 2e04, 0x4c0: 4005}}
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
      (addi x3, 1, ->x3)*4
      c.setc.tgt t#2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*4
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*5
      c.setc.tgt t#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x548, a1: 0x208, a3: 0x31c, a5: 0x430, a7: 0x542, x3: 14, t: [-11, -10, 0x540, -8]}
  - name: a load through U as a bundle's target, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 1002, 0x440: 2203, 0x480: 3804, 0x4c0: 4c05}}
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
    expect: {tpc: 0x554, a1: 0x212, a3: 0x324, a5: 0x43a, a7: 0x54e, u: [-12, -11, -10, 0x54c]}
  - name: a load through U as a bundle's target, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0602, 0x440: 1203, 0x480: 2004, 0x4c0: 2a05}}
    run: |
      C.BSTART DIRECT, 128
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      c.setc.tgt u#1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTART DIRECT, 128
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*2
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      c.setc.tgt u#4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      c.movi -8, ->u
      ldi [a6, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*5
      c.setc.tgt u#3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x532, a1: 0x208, a3: 0x314, a5: 0x422, a7: 0x52c, x3: 14, u: [-11, -10, 0x52a, -8]}
  - name: a load through T as a jump's target, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0c02, 0x440: 1803, 0x480: 2604, 0x4c0: 3805}}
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
    expect: {tpc: 0x53e, a1: 0x20c, a3: 0x318, a5: 0x426, a7: 0x538, t: [-12, -11, -10, 0x538]}
  - name: a load through T as a jump's target, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0c02, 0x440: 1803, 0x480: 2a04, 0x4c0: 3205}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ldi [a0, 0], ->t
      (addi x3, 1, ->x3)*4
      jr t#1, 0
      addtpc 0, ->a1
      c.movi -6, ->t
      ldi [a2, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*4
      jr t#2, 0
      addtpc 0, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      (addi x3, 1, ->x3)*5
      jr t#2, 0
      addtpc 0, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*4
      jr t#4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x538, a1: 0x20c, a3: 0x318, a5: 0x42a, a7: 0x532, x3: 17, t: [-12, -11, -10, 0x532]}
  - name: a load through U as a jump's target, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 0c02, 0x440: 1603, 0x480: 1e04, 0x4c0: 2c05}}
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
    expect: {tpc: 0x532, a1: 0x20c, a3: 0x316, a5: 0x41e, a7: 0x52c, u: [-12, -11, -10, 0x52c]}
  - name: a load through U as a jump's target, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 1002, 0x440: 1803, 0x480: 2404, 0x4c0: 3405}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      jr u#1, 0
      addtpc 0, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      (addi x3, 1, ->x3)*5
      jr u#1, 0
      addtpc 0, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      c.movi -12, ->u
      (addi x3, 1, ->x3)*3
      jr u#4, 0
      addtpc 0, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      (addi x3, 1, ->x3)*7
      jr u#1, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x53a, a1: 0x210, a3: 0x318, a5: 0x424, a7: 0x534, x3: 19, u: [0x534, -8, -12, -11]}
  - name: a load through T as a system register's value, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 7a18211f384f6caf, 0x440: 0a9d19ff2bb08cb9, 0x480: 90a473086ae594a6, 0x4c0: 8e0baa61b5ea5cbf}}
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
    expect: {a1: 0xaf6c4f381f21187a, a3: 0xb98cb02bff199d0a, a5: 0xa694e56a0873a490, a7: 0xbf5ceab561aa0b8e, t: [-12, -11, -10, 0xbf5ceab561aa0b8e]}
  - name: a load through T as a system register's value, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 26e39ecf22ec85bb, 0x440: cdfa7d42a3725eb4, 0x480: dda3fac557fb66bd, 0x4c0: 0cc0cb4d5ce468b3}}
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
      (addi x3, 1, ->x3)*4
      ssrset t#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -7, ->t
      ldi [a4, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      c.movi -12, ->t
      (addi x3, 1, ->x3)*3
      ssrset t#4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -8, ->t
      ldi [a6, 0], ->t
      c.movi -10, ->t
      c.movi -11, ->t
      (addi x3, 1, ->x3)*5
      ssrset t#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0xbb85ec22cf9ee326, a3: 0xb45e72a3427dfacd, a5: 0xbd66fb57c5faa3dd, a7: 0xb368e45c4dcbc00c, x3: 13, t: [-11, -10, 0xb368e45c4dcbc00c, -8]}
  - name: a load through U as a system register's value, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 5214b09b6df7bba0, 0x440: 17ea594c7166f8ac, 0x480: d9c25e1b6d3389bf, 0x4c0: 3f56e1eebe5a17b5}}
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
    expect: {a1: 0xa0bbf76d9bb01452, a3: 0xacf866714c59ea17, a5: 0xbf89336d1b5ec2d9, a7: 0xb5175abeeee1563f, u: [-12, -11, -10, 0xb5175abeeee1563f]}
  - name: a load through U as a system register's value, at 5 to 8
    given: {a2: 0x440, a4: 0x480, a6: 0x4c0, memory: {0x400: 285bf475ae5d9dba, 0x440: 2beb9eb18a4046a1, 0x480: 36fa3d832d409abe, 0x4c0: 69d7cc3674bc8fb0}}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->u
      ldi [a0, 0], ->u
      (addi x3, 1, ->x3)*4
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      c.movi -6, ->u
      ldi [a2, 0], ->u
      c.movi -10, ->u
      (addi x3, 1, ->x3)*4
      ssrset u#2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      c.movi -7, ->u
      ldi [a4, 0], ->u
      c.movi -10, ->u
      c.movi -11, ->u
      (addi x3, 1, ->x3)*4
      ssrset u#3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      c.movi -8, ->u
      ldi [a6, 0], ->u
      (addi x3, 1, ->x3)*7
      ssrset u#1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a1: 0xba9d5dae75f45b28, a3: 0xa146408ab19eeb2b, a5: 0xbe9a402d833dfa36, a7: 0xb08fbc7436ccd769, x3: 19, u: [0xb08fbc7436ccd769, -8, -11, -10]}
  - name: a pair's first through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 61a983e42a97e6bf 09, 0x440: 52a739a3662d98a9 09, 0x480: 71f9c9f25529e4ba 09, 0x4c0: 8a39fc0eeef2cda7 09}}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      hl.ldip [a7, 0], ->t, ra
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbfe6972ae483a964, a4: 0xa9982d66a339a755, a6: 0xbae42955f2c9f974, ra: 9, s0: 0xa7cdf2ee0efc398d, x3: 6, t: [0xa7cdf2ee0efc398a, -4, 0xbae42955f2c9f971, -3]}
  - name: a pair's first through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: d013703173707eb8 09, 0x440: b30d137f6b9deeb9 09, 0x480: 36724521528591af 09, 0x4c0: 944308476c1d25a4 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.ldip [a0, 0], ->t, ra
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      hl.ldip [a3, 0], ->t, ra
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      hl.ldip [a5, 0], ->t, ra
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      hl.ldip [a7, 0], ->t, ra
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb87e7073317013d3, a4: 0xb9ee9d6b7f130db6, a6: 0xaf91855221457239, ra: 9, s0: 0xa4251d6c47084397, x3: 22, t: [0xa4251d6c47084394, -8, 0xaf91855221457236, -7]}
  - name: a pair's first through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 93b2963860b727a4 09, 0x440: d86a1edd316eb3bd 09, 0x480: e73fe0e1ba5346a6 09, 0x4c0: 1ba5347a0b3c59af 09}}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      hl.ldip [a7, 0], ->u, ra
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa427b7603896b296, a4: 0xbdb36e31dd1e6adb, a6: 0xa64653bae1e03fea, ra: 9, s0: 0xaf593c0b7a34a51e, x3: 6, u: [0xaf593c0b7a34a51b, -4, 0xa64653bae1e03fe7, -3]}
  - name: a pair's first through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: b7ba0bb3b3b2fba4 09, 0x440: 447062602e645bba 09, 0x480: ba50d8f6214e88b9 09, 0x4c0: 2b77c279eae27bbf 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.ldip [a0, 0], ->u, ra
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      hl.ldip [a3, 0], ->u, ra
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      hl.ldip [a5, 0], ->u, ra
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      hl.ldip [a7, 0], ->u, ra
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa4fbb2b3b30bbaba, a4: 0xba5b642e60627047, a6: 0xb9884e21f6d850bd, ra: 9, s0: 0xbf7be2ea79c2772e, x3: 22, u: [0xbf7be2ea79c2772b, -8, 0xb9884e21f6d850ba, -7]}
  - name: a pair's second through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 ee47d729e3329eb5, 0x440: 0900000000000000 e36dd566dab6bbaa, 0x480: 0900000000000000 eda45c425d5912b3, 0x4c0: 0900000000000000 01060bfa1bf24fb1}}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      hl.ldip [a7, 0], ->ra, t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb59e32e329d747f1, a4: 0xaabbb6da66d56de6, a6: 0xb312595d425ca4f0, ra: 9, s0: 0xb14ff21bfa0b0604, x3: 6, t: [0xb14ff21bfa0b0601, -4, 0xb312595d425ca4ed, -3]}
  - name: a pair's second through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 e144cac60fc729a0, 0x440: 0900000000000000 edebd938f60385ad, 0x480: 0900000000000000 5ee4398f0e27d0b8, 0x4c0: 0900000000000000 e561ebb30a3c57b4}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.ldip [a0, 0], ->ra, t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      hl.ldip [a3, 0], ->ra, t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      hl.ldip [a5, 0], ->ra, t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      hl.ldip [a7, 0], ->ra, t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa029c70fc6ca44e4, a4: 0xad8503f638d9ebf0, a6: 0xb8d0270e8f39e461, ra: 9, s0: 0xb4573c0ab3eb61e8, x3: 22, t: [0xb4573c0ab3eb61e5, -8, 0xb8d0270e8f39e45e, -7]}
  - name: a pair's second through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 363c31d285c4bcae, 0x440: 0900000000000000 f9167636a63f0dbf, 0x480: 0900000000000000 91027a405caf4eb5, 0x4c0: 0900000000000000 6c0aae52b2ead2a5}}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      hl.ldip [a7, 0], ->ra, u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xaebcc485d2313c39, a4: 0xbf0d3fa6367616fc, a6: 0xb54eaf5c407a0294, ra: 9, s0: 0xa5d2eab252ae0a6f, x3: 6, u: [0xa5d2eab252ae0a6c, -4, 0xb54eaf5c407a0291, -3]}
  - name: a pair's second through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 0900000000000000 dfa4bf92d04ab4ab, 0x440: 0900000000000000 29326a4f7e187db6, 0x480: 0900000000000000 effe5a220e1f11ac, 0x4c0: 0900000000000000 49f2577778d3e0b8}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.ldip [a0, 0], ->ra, u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      hl.ldip [a3, 0], ->ra, u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      hl.ldip [a5, 0], ->ra, u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      hl.ldip [a7, 0], ->ra, u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xabb44ad092bfa4e2, a4: 0xb67d187e4f6a322c, a6: 0xac111f0e225afef2, ra: 9, s0: 0xb8e0d3787757f24c, x3: 22, u: [0xb8e0d3787757f249, -8, 0xac111f0e225afeef, -7]}
  - name: a load's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xaa8addf648212043, a2: 3, a4: 0xbd8a383f0eb60660, a6: 0xb3f7e501188fbd92, s0: 0xbed1900d839900bc}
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
      (addi x3, 1, ->x3)*2
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.lb.po [a0, s0], ->ra, t
      (addi x3, 1, ->x3)*3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xaa8addf648212b46, a5: 0xbd8a383f0eb61163, a7: 0xb3f7e501188fc895, s1: 0xbed1900d83990bbf, x3: 6, t: [0xbed1900d83990bbc, -4, 0xb3f7e501188fc892, -3]}
  - name: a load's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xb73f3f0f2108ca1d, a2: 3, a4: 0xba17d0941f406e04, a6: 0xae8e0a1917a550b8, s0: 0xb48c6886e1302b32}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.lb.po [a0, a1], ->ra, t
      (addi x3, 1, ->x3)*4
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.lb.po [a0, a4], ->ra, t
      (addi x3, 1, ->x3)*5
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.lb.po [a0, a6], ->ra, t
      (addi x3, 1, ->x3)*6
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.lb.po [a0, s0], ->ra, t
      (addi x3, 1, ->x3)*7
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xb73f3f0f2108d520, a5: 0xba17d0941f407907, a7: 0xae8e0a1917a55bbb, s1: 0xb48c6886e1303635, x3: 22, t: [0xb48c6886e1303632, -8, 0xae8e0a1917a55bb8, -7]}
  - name: a load's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xa8f03964a33007bc, a2: 3, a4: 0xbbfdf5b49d138a9d, a6: 0xaee63227c1814b44, s0: 0xa0b5b3cdc827165c}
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
      (addi x3, 1, ->x3)*2
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.lb.po [a0, s0], ->ra, u
      (addi x3, 1, ->x3)*3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xa8f03964a33012bf, a5: 0xbbfdf5b49d1395a0, a7: 0xaee63227c1815647, s1: 0xa0b5b3cdc827215f, x3: 6, u: [0xa0b5b3cdc827215c, -4, 0xaee63227c1815644, -3]}
  - name: a load's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xaa6b353b844614b8, a2: 3, a4: 0xb3719d3681a0feba, a6: 0xa2394198049bb23c, s0: 0xb102d20ac676373d}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.lb.po [a0, a1], ->ra, u
      (addi x3, 1, ->x3)*4
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.lb.po [a0, a4], ->ra, u
      (addi x3, 1, ->x3)*5
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.lb.po [a0, a6], ->ra, u
      (addi x3, 1, ->x3)*6
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.lb.po [a0, s0], ->ra, u
      (addi x3, 1, ->x3)*7
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xaa6b353b84461fbb, a5: 0xb3719d3681a109bd, a7: 0xa2394198049bbd3f, s1: 0xb102d20ac6764240, x3: 22, u: [0xb102d20ac676423d, -8, 0xa2394198049bbd3c, -7]}
  - name: a store's new base through T as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xa32c089e3909a49a, a2: 3, a4: 0xae909292ab588654, a6: 0xa080c2960ce9c172, s0: 0xbbc262a2bc4ce32c}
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
      (addi x3, 1, ->x3)*2
      add t#1, a2, ->a7
      c.movi -4, ->t
      hl.sb.po x3, [a0, s0], ->t
      (addi x3, 1, ->x3)*3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xa32c089e3909af9d, a5: 0xae909292ab589157, a7: 0xa080c2960ce9cc75, s1: 0xbbc262a2bc4cee2f, x3: 6, t: [0xbbc262a2bc4cee2c, -4, 0xa080c2960ce9cc72, -3], memory: {0xb00: 03}}
  - name: a store's new base through T as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xb731c3814dbd9073, a2: 3, a4: 0xb0aa24858b8947c4, a6: 0xab3f042a08b5a310, s0: 0xb03b06980b547f90}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      hl.sb.po x3, [a0, a1], ->t
      (addi x3, 1, ->x3)*4
      add t#1, a2, ->a3
      c.movi -6, ->t
      hl.sb.po x3, [a0, a4], ->t
      (addi x3, 1, ->x3)*5
      add t#1, a2, ->a5
      c.movi -7, ->t
      hl.sb.po x3, [a0, a6], ->t
      (addi x3, 1, ->x3)*6
      add t#1, a2, ->a7
      c.movi -8, ->t
      hl.sb.po x3, [a0, s0], ->t
      (addi x3, 1, ->x3)*7
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xb731c3814dbd9b76, a5: 0xb0aa24858b8952c7, a7: 0xab3f042a08b5ae13, s1: 0xb03b06980b548a93, x3: 22, t: [0xb03b06980b548a90, -8, 0xab3f042a08b5ae10, -7], memory: {0xb00: 0f}}
  - name: a store's new base through U as a sum's left, at 1 to 4
    given: {a0: 0xb00, a1: 0xa44786aae2e868f0, a2: 3, a4: 0xa1da6ed66eeb1839, a6: 0xbd2996d58c0d7804, s0: 0xb08ee5879830c81d}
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
      (addi x3, 1, ->x3)*2
      add u#1, a2, ->a7
      c.movi -4, ->u
      hl.sb.po x3, [a0, s0], ->u
      (addi x3, 1, ->x3)*3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xa44786aae2e873f3, a5: 0xa1da6ed66eeb233c, a7: 0xbd2996d58c0d8307, s1: 0xb08ee5879830d320, x3: 6, u: [0xb08ee5879830d31d, -4, 0xbd2996d58c0d8304, -3], memory: {0xb00: 03}}
  - name: a store's new base through U as a sum's left, at 5 to 8
    given: {a0: 0xb00, a1: 0xaea74f732730c66f, a2: 3, a4: 0xa8627f49b9f192e5, a6: 0xafcff7c98830f9c2, s0: 0xbaaf71eece8817ed}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      hl.sb.po x3, [a0, a1], ->u
      (addi x3, 1, ->x3)*4
      add u#1, a2, ->a3
      c.movi -6, ->u
      hl.sb.po x3, [a0, a4], ->u
      (addi x3, 1, ->x3)*5
      add u#1, a2, ->a5
      c.movi -7, ->u
      hl.sb.po x3, [a0, a6], ->u
      (addi x3, 1, ->x3)*6
      add u#1, a2, ->a7
      c.movi -8, ->u
      hl.sb.po x3, [a0, s0], ->u
      (addi x3, 1, ->x3)*7
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xaea74f732730d172, a5: 0xa8627f49b9f19de8, a7: 0xafcff7c9883104c5, s1: 0xbaaf71eece8822f0, x3: 22, u: [0xbaaf71eece8822ed, -8, 0xafcff7c9883104c2, -7], memory: {0xb00: 0f}}
  - name: an atomic through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 55d1733f935334b9, 0x440: b9fdefcff0fc8ebb, 0x480: 258d0fff5782bebc, 0x4c0: 1fd2d280b17421b9}}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      ld.add [a7], a1, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xb93453933f73d158, a4: 0xbb8efcf0cfeffdbc, a6: 0xbcbe8257ff0f8d28, s0: 0xb92174b180d2d222, x3: 6, t: [0xb92174b180d2d21f, -4, 0xbcbe8257ff0f8d25, -3], memory: {0x400: 58, 0x440: bc, 0x480: 28, 0x4c0: 22}}
  - name: an atomic through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: aa904116208488a3, 0x440: 624fd6192f9d32a6, 0x480: 588a270d3eeadcb5, 0x4c0: 69653b4ba8a18bb0}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      ld.add [a0], a1, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      ld.add [a3], a1, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      ld.add [a5], a1, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      ld.add [a7], a1, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa3888420164190ad, a4: 0xa6329d2f19d64f65, a6: 0xb5dcea3e0d278a5b, s0: 0xb08ba1a84b3b656c, x3: 22, t: [0xb08ba1a84b3b6569, -8, 0xb5dcea3e0d278a58, -7], memory: {0x400: ad, 0x440: 65, 0x480: 5b, 0x4c0: 6c}}
  - name: an atomic through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2ff5f817874fd8aa, 0x440: 938ff144e6f53fac, 0x480: 506201cff175f9a9, 0x4c0: 900f93abbb5c4dae}}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      ld.add [a7], a1, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xaad84f8717f8f532, a4: 0xac3ff5e644f18f96, a6: 0xa9f975f1cf016253, s0: 0xae4d5cbbab930f93, x3: 6, u: [0xae4d5cbbab930f90, -4, 0xa9f975f1cf016250, -3], memory: {0x400: 32, 0x440: 96, 0x480: 53, 0x4c0: 93}}
  - name: an atomic through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 84231abc14e99eab, 0x440: 054ffe1e7df060b2, 0x480: 4d5f85221930b8be, 0x4c0: c3bbae7452ecb4ab}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      ld.add [a0], a1, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      ld.add [a3], a1, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      ld.add [a5], a1, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      ld.add [a7], a1, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xab9ee914bc1a2387, a4: 0xb260f07d1efe4f08, a6: 0xbeb8301922855f50, s0: 0xabb4ec5274aebbc6, x3: 22, u: [0xabb4ec5274aebbc3, -8, 0xbeb8301922855f4d, -7], memory: {0x400: 87, 0x440: 08, 0x480: 50, 0x4c0: c6}}
  - name: a reserved load through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 553bf37fe5fb6fa5, 0x440: 46b8da63288203aa, 0x480: 4bffd1ba6bcd67ac, 0x4c0: 5647377004271ebf}}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      lr.d [a7], ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa56ffbe57ff33b58, a4: 0xaa03822863dab849, a6: 0xac67cd6bbad1ff4e, s0: 0xbf1e270470374759, x3: 6, t: [0xbf1e270470374756, -4, 0xac67cd6bbad1ff4b, -3]}
  - name: a reserved load through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: ce84fdb1c25380bb, 0x440: 0fcd9532718c6ba1, 0x480: df7c8558ff0794b3, 0x4c0: 35e3adbf73c87da4}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->t
      lr.d [a0], ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      lr.d [a3], ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      lr.d [a5], ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      lr.d [a7], ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbb8053c2b1fd84d1, a4: 0xa16b8c713295cd12, a6: 0xb39407ff58857ce2, s0: 0xa47dc873bfade338, x3: 22, t: [0xa47dc873bfade335, -8, 0xb39407ff58857cdf, -7]}
  - name: a reserved load through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 969fc981ca115ba7, 0x440: ef5535cbc2435ea9, 0x480: 74572090392b2caa, 0x4c0: 0961b820017007a8}}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      lr.d [a7], ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa75b11ca81c99f99, a4: 0xa95e43c2cb3555f2, a6: 0xaa2c2b3990205777, s0: 0xa807700120b8610c, x3: 6, u: [0xa807700120b86109, -4, 0xaa2c2b3990205774, -3]}
  - name: a reserved load through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: 2433295a3cb2e1ae, 0x440: 939358cfa8cd96a7, 0x480: a2bd432dac6adfa0, 0x4c0: bbe499f585bdd8a4}}
    run: |
      C.BSTART.STD FALL
      c.movi -5, ->u
      lr.d [a0], ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      lr.d [a3], ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      lr.d [a5], ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      lr.d [a7], ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xaee1b23c5a293327, a4: 0xa796cda8cf589396, a6: 0xa0df6aac2d43bda5, s0: 0xa4d8bd85f599e4be, x3: 22, u: [0xa4d8bd85f599e4bb, -8, 0xa0df6aac2d43bda2, -7]}
  - name: a failed SC through T as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi 0, ->t
      sc.d x3, [a7], ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 6, t: [1, 0, 1, 0]}
  - name: a failed SC through T as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->t
      sc.d x3, [a0], ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi 0, ->t
      sc.d x3, [a3], ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi 0, ->t
      sc.d x3, [a5], ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi 0, ->t
      sc.d x3, [a7], ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 22, t: [1, 0, 1, 0]}
  - name: a failed SC through U as a sum's left, at 1 to 4
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi 0, ->u
      sc.d x3, [a7], ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 6, u: [1, 0, 1, 0]}
  - name: a failed SC through U as a sum's left, at 5 to 8
    given: {a1: 3, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      c.movi 0, ->u
      sc.d x3, [a0], ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi 0, ->u
      sc.d x3, [a3], ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi 0, ->u
      sc.d x3, [a5], ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi 0, ->u
      sc.d x3, [a7], ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 4, a4: 4, a6: 4, s0: 4, x3: 22, u: [1, 0, 1, 0]}
  - name: a floating sum through T as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x3e9a4ed5e5db1d0d, a1: 3, a3: 0x315319129b6ab5a0, a5: 0x27fdda493055b823, a7: 0x2824c7344c03536d}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      fsub.fd zero, a0, ->t
      add t#1, a1, ->a2
      c.movi -2, ->t
      fsub.fd zero, a3, ->t
      addi x3, 1, ->x3
      add t#1, a1, ->a4
      c.movi -3, ->t
      fsub.fd zero, a5, ->t
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      fsub.fd zero, a7, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbe9a4ed5e5db1d10, a4: 0xb15319129b6ab5a3, a6: 0xa7fdda493055b826, s0: 0xa824c7344c035370, x3: 6, t: [0xa824c7344c03536d, -4, 0xa7fdda493055b823, -3]}
  - name: a floating sum through T as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x3f54881407d04bf4, a1: 3, a3: 0x32572ccdf3005ec1, a5: 0x2204a5db5c98e55e, a7: 0x3b685445781b44bd}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fsub.fd zero, a0, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      fsub.fd zero, a3, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      fsub.fd zero, a5, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      fsub.fd zero, a7, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xbf54881407d04bf7, a4: 0xb2572ccdf3005ec4, a6: 0xa204a5db5c98e561, s0: 0xbb685445781b44c0, x3: 22, t: [0xbb685445781b44bd, -8, 0xa204a5db5c98e55e, -7]}
  - name: a floating sum through U as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0x3a4dce6f55d8c054, a1: 3, a3: 0x31e595740510b6f3, a5: 0x388b728e9cb1ac95, a7: 0x2418cde83aada784}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      fsub.fd zero, a0, ->u
      add u#1, a1, ->a2
      c.movi -2, ->u
      fsub.fd zero, a3, ->u
      addi x3, 1, ->x3
      add u#1, a1, ->a4
      c.movi -3, ->u
      fsub.fd zero, a5, ->u
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      fsub.fd zero, a7, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xba4dce6f55d8c057, a4: 0xb1e595740510b6f6, a6: 0xb88b728e9cb1ac98, s0: 0xa418cde83aada787, x3: 6, u: [0xa418cde83aada784, -4, 0xb88b728e9cb1ac95, -3]}
  - name: a floating sum through U as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0x212adb8fb5bf5edc, a1: 3, a3: 0x2f0c42b145be0c23, a5: 0x39d7e7e3977c4f9e, a7: 0x24e1cb2c1b22b73d}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fsub.fd zero, a0, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      fsub.fd zero, a3, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      fsub.fd zero, a5, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      fsub.fd zero, a7, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa12adb8fb5bf5edf, a4: 0xaf0c42b145be0c26, a6: 0xb9d7e7e3977c4fa1, s0: 0xa4e1cb2c1b22b740, x3: 22, u: [0xa4e1cb2c1b22b73d, -8, 0xb9d7e7e3977c4f9e, -7]}
  - name: a floating quotient through T as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xac186d6e7a520d50, a1: 0x3ff0000000000000, a2: 3, a4: 0xa8fd8193a229509f, a6: 0xbfdb3903358d1d9a, s0: 0xb6bf4e616bf21e6e}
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
      (addi x3, 1, ->x3)*2
      add t#1, a2, ->a7
      c.movi -4, ->t
      fdiv.fd s0, a1, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xac186d6e7a520d53, a5: 0xa8fd8193a22950a2, a7: 0xbfdb3903358d1d9d, s1: 0xb6bf4e616bf21e71, x3: 6, t: [0xb6bf4e616bf21e6e, -4, 0xbfdb3903358d1d9a, -3]}
  - name: a floating quotient through T as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xa55da593daf3e0c9, a1: 0x3ff0000000000000, a2: 3, a4: 0xb1ed60bc2751ef9b, a6: 0xb00f1db50736314a, s0: 0xbee4ed69476bb309}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fdiv.fd a0, a1, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a2, ->a3
      c.movi -6, ->t
      fdiv.fd a4, a1, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a2, ->a5
      c.movi -7, ->t
      fdiv.fd a6, a1, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a2, ->a7
      c.movi -8, ->t
      fdiv.fd s0, a1, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xa55da593daf3e0cc, a5: 0xb1ed60bc2751ef9e, a7: 0xb00f1db50736314d, s1: 0xbee4ed69476bb30c, x3: 22, t: [0xbee4ed69476bb309, -8, 0xb00f1db50736314a, -7]}
  - name: a floating quotient through U as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xa383f2574ed5ef60, a1: 0x3ff0000000000000, a2: 3, a4: 0xbee97a75b7ce01c4, a6: 0xb394abf7c6ce0a26, s0: 0xb28bcbef976243b3}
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
      (addi x3, 1, ->x3)*2
      add u#1, a2, ->a7
      c.movi -4, ->u
      fdiv.fd s0, a1, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xa383f2574ed5ef63, a5: 0xbee97a75b7ce01c7, a7: 0xb394abf7c6ce0a29, s1: 0xb28bcbef976243b6, x3: 6, u: [0xb28bcbef976243b3, -4, 0xb394abf7c6ce0a26, -3]}
  - name: a floating quotient through U as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xb54584d5df19f46d, a1: 0x3ff0000000000000, a2: 3, a4: 0xa27e6704f25e0945, a6: 0xa8286e681bff3344, s0: 0xbc9f9f7a2aab9c98}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fdiv.fd a0, a1, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a2, ->a3
      c.movi -6, ->u
      fdiv.fd a4, a1, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a2, ->a5
      c.movi -7, ->u
      fdiv.fd a6, a1, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a2, ->a7
      c.movi -8, ->u
      fdiv.fd s0, a1, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a2, ->s1
      C.BSTOP
    expect: {a3: 0xb54584d5df19f470, a5: 0xa27e6704f25e0948, a7: 0xa8286e681bff3347, s1: 0xbc9f9f7a2aab9c9b, x3: 22, u: [0xbc9f9f7a2aab9c98, -8, 0xa8286e681bff3344, -7]}
  - name: a conversion through T as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xc257dc5d87550000, a1: 3, a3: 0xc251c8f690184000, a5: 0xc256d91b42f3c000, a7: 0xc25317e6b98c8000}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      fcvtz.fd2sd a7, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffa08e89e2af, a4: 0xffffffb8dc25bfa2, a6: 0xffffffa49b92f434, s0: 0xffffffb3a06519d1, x3: 6, t: [0xffffffb3a06519ce, -4, 0xffffffa49b92f431, -3]}
  - name: a conversion through T as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xc252fea388c48000, a1: 3, a3: 0xc256e803f7a54000, a5: 0xc2572522d01a0000, a7: 0xc254ebcca4978000}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->t
      fcvtz.fd2sd a0, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      fcvtz.fd2sd a3, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      fcvtz.fd2sd a5, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      fcvtz.fd2sd a7, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffb40571dcf1, a4: 0xffffffa45ff0216e, a6: 0xffffffa36b74bf9b, s0: 0xffffffac50cd6da5, x3: 22, t: [0xffffffac50cd6da2, -8, 0xffffffa36b74bf98, -7]}
  - name: a conversion through U as a sum's left, at 1 to 4
    tags: [numeric-profile]
    given: {a0: 0xc252171994b5c000, a1: 3, a3: 0xc255d7f78dbdc000, a5: 0xc256e7f7fabbc000, a7: 0xc2578d9c05a10000}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      fcvtz.fd2sd a7, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffb7a399ad2c, a4: 0xffffffa8a021c90c, a6: 0xffffffa460201514, s0: 0xffffffa1c98fe97f, x3: 6, u: [0xffffffa1c98fe97c, -4, 0xffffffa460201511, -3]}
  - name: a conversion through U as a sum's left, at 5 to 8
    tags: [numeric-profile]
    given: {a0: 0xc250c963198d4000, a1: 3, a3: 0xc252d35f7718c000, a5: 0xc253100f98a7c000, a7: 0xc25785804fa04000}
    run: |
      C.BSTART.FP FALL
      c.movi -5, ->u
      fcvtz.fd2sd a0, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      fcvtz.fd2sd a3, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      fcvtz.fd2sd a5, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      fcvtz.fd2sd a7, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xffffffbcda7399ce, a4: 0xffffffb4b28223a0, a6: 0xffffffb3bfc19d64, s0: 0xffffffa1e9fec182, x3: 22, u: [0xffffffa1e9fec17f, -8, 0xffffffb3bfc19d61, -7]}
  - name: a system register through T as a sum's left, at 1 to 4
    given: {a0: 0xa2372b1814d6cadf, a1: 3, a3: 0xbe7c09f7a7d457f8, a5: 0xb9a11caa8d887f6c, a7: 0xa3cd69fe45fee359}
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
      (addi x3, 1, ->x3)*2
      add t#1, a1, ->a6
      c.movi -4, ->t
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->t
      (addi x3, 1, ->x3)*3
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa2372b1814d6cae2, a4: 0xbe7c09f7a7d457fb, a6: 0xb9a11caa8d887f6f, s0: 0xa3cd69fe45fee35c, x3: 6, t: [0xa3cd69fe45fee359, -4, 0xb9a11caa8d887f6c, -3]}
  - name: a system register through T as a sum's left, at 5 to 8
    given: {a0: 0xa9462a2bd253f0cf, a1: 3, a3: 0xad6bce737779b408, a5: 0xb08bc5dbf485fef4, a7: 0xb81f6805427891af}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->t
      (addi x3, 1, ->x3)*4
      add t#1, a1, ->a2
      c.movi -6, ->t
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->t
      (addi x3, 1, ->x3)*5
      add t#1, a1, ->a4
      c.movi -7, ->t
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->t
      (addi x3, 1, ->x3)*6
      add t#1, a1, ->a6
      c.movi -8, ->t
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->t
      (addi x3, 1, ->x3)*7
      add t#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xa9462a2bd253f0d2, a4: 0xad6bce737779b40b, a6: 0xb08bc5dbf485fef7, s0: 0xb81f6805427891b2, x3: 22, t: [0xb81f6805427891af, -8, 0xb08bc5dbf485fef4, -7]}
  - name: a system register through U as a sum's left, at 1 to 4
    given: {a0: 0xaa98396903df20d3, a1: 3, a3: 0xbea126ed00171305, a5: 0xa2b1f487b3779ae7, a7: 0xb9b09186cd5f4f17}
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
      (addi x3, 1, ->x3)*2
      add u#1, a1, ->a6
      c.movi -4, ->u
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->u
      (addi x3, 1, ->x3)*3
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xaa98396903df20d6, a4: 0xbea126ed00171308, a6: 0xa2b1f487b3779aea, s0: 0xb9b09186cd5f4f1a, x3: 6, u: [0xb9b09186cd5f4f17, -4, 0xa2b1f487b3779ae7, -3]}
  - name: a system register through U as a sum's left, at 5 to 8
    given: {a0: 0xad55dd3d25ad15d8, a1: 3, a3: 0xa2a096128a25203c, a5: 0xa57837d791ca0f48, a7: 0xb8fdcfde7d876a51}
    run: |
      C.BSTART.SYS FALL
      c.movi -5, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->u
      (addi x3, 1, ->x3)*4
      add u#1, a1, ->a2
      c.movi -6, ->u
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->u
      (addi x3, 1, ->x3)*5
      add u#1, a1, ->a4
      c.movi -7, ->u
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->u
      (addi x3, 1, ->x3)*6
      add u#1, a1, ->a6
      c.movi -8, ->u
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->u
      (addi x3, 1, ->x3)*7
      add u#1, a1, ->s0
      C.BSTOP
    expect: {a2: 0xad55dd3d25ad15db, a4: 0xa2a096128a25203f, a6: 0xa57837d791ca0f4b, s0: 0xb8fdcfde7d876a54, x3: 22, u: [0xb8fdcfde7d876a51, -8, 0xa57837d791ca0f48, -7]}
- rule: An instruction that has to wait pushes its result once, and in its turn
  given: {a1: 72}
  expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, t: [3, 78, 2, 1]}
  cases:
  - name: a push of T waits for a sum, at 1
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
  - name: a push of T waits for a sum, at 2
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
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*2
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a2
      c.movr t#2, ->a3
      c.movr t#3, ->a4
      c.movr t#4, ->a5
      C.BSTOP
    expect: {a0: 77, a2: 3, a3: 78, a4: 2, a5: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a sum, at 1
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
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      addi a1, 5, ->a0
      (addi x3, 1, ->x3)*2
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
      (addi x3, 1, ->x3)*2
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
      (addi x3, 1, ->x3)*2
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
      (addi x3, 1, ->x3)*2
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
      (addi x3, 1, ->x3)*2
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, u: [3, 78, 2, 1]}
  - name: a push of T waits for a quotient, at 1
    given: {a1: 0xe7, a2: 3}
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
    given: {a1: 0xe7, a2: 3}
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
    given: {a1: 0xe7, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->t
      c.movi 2, ->t
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*2
      addi a0, 1, ->t
      c.movi 3, ->t
      c.movr t#1, ->a3
      c.movr t#2, ->a4
      c.movr t#3, ->a5
      c.movr t#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, t: [3, 78, 2, 1]}
  - name: a push of U waits for a quotient, at 1
    given: {a1: 0xe7, a2: 3}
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
    given: {a1: 0xe7, a2: 3}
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
    given: {a1: 0xe7, a2: 3}
    run: |
      C.BSTART.STD FALL
      c.movi 1, ->u
      c.movi 2, ->u
      div a1, a2, ->a0
      (addi x3, 1, ->x3)*2
      addi a0, 1, ->u
      c.movi 3, ->u
      c.movr u#1, ->a3
      c.movr u#2, ->a4
      c.movr u#3, ->a5
      c.movr u#4, ->a6
      C.BSTOP
    expect: {a0: 77, a3: 3, a4: 78, a5: 2, a6: 1, x3: 2, u: [3, 78, 2, 1]}
