id: PTO-AVS-SCALAR-REV-SELECTORS-001
summary: "REV: routing, own queue, aliasing, nowhere, every code"
instruction: REV
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf0d2fd4c08b27f84], u: [28, 29, 30, 31]}
    run: rev t#4, 6, 48, ->u
    expect: {u: [0xfec92230f54b, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x1648071b75c22c9]}
    run: rev u#4, 18, 24, ->t
    expect: {t: [0xd76d1c, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf57478e70c4b7f4c]}
    run: rev u#1, 34, 24, ->u
    expect: {u: [0x391e5d, 0xf57478e70c4b7f4c]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x47f3973068afee17]}
    run: rev t#1, 3, 48, ->t; rev t#1, 3, 48, ->t
    expect: {t: [0xcebca1a25f18, 0xc2fd150de672, 0x47f3973068afee17]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd94b9e134d822e61]}
    run: rev t#4, 55, 8, ->t
    expect: {t: [0xb2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xbf2f71720c169cb0]}
    run: rev u#1, 21, 56, ->u; rev u#1, 21, 56, ->u
    expect: {u: [0xdf5b840403282f, 0x60908b7bf985e5, 0xbf2f71720c169cb0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9fa1b2d7693a9d37]}
    run: rev u#4, 17, 16, ->u
    expect: {u: [0x9db4, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xc7fb4415e5ecb5fa}
    run: rev x3, 59, 48, ->x3
    expect: {x3: 0x58bf96bdbc82}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: rev zero, 48, 8, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x8727a7d452ece23c}
    run: rev a0, 3, 16, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7ea413c09b2f72f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      rev a0, 60, 32, ->discard26
      rev a0, 60, 32, ->discard24
      rev a0, 60, 32, ->discard25
      rev a0, 60, 32, ->discard27
      rev a0, 60, 32, ->discard28
      rev a0, 60, 32, ->discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x85e78bf2c9f5cf3b, a0: 0x48559cdc404bcafc, a1: 0xc1aa43aad0e788b8, a2: 0x29367d8fca6e11ce, a3: 0xd726749ebbfb5ce9, a4: 0x1ad6447205db4096, a5: 0x5e77c52c4cd913c3, a6: 0x6280075fdfdf91c5, a7: 0x464426190b576627, ra: 0xf6c4bee97c8a8bd5, s0: 0x5f763ec881134e17}
    run: |
      rev zero, 1, 3, ->s1
      rev sp, 4, 8, ->s2
      rev a0, 7, 13, ->s3
      rev a1, 10, 18, ->s4
      rev a2, 13, 23, ->s5
      rev a3, 16, 28, ->s6
      rev a4, 19, 33, ->s7
      rev a5, 22, 38, ->s8
      rev a6, 25, 43, ->x0
      rev a7, 28, 48, ->x1
      rev ra, 31, 53, ->x2
      rev s0, 34, 58, ->x3
    expect: {s2: 0xf3, x1: 0x906142647462}
  - name: turns 12 to 23
    given: {s1: 0xbb7f09c9dd79ba37, s2: 0x6c5c483447463257, s3: 0xf67fc1dcdfefbad3, s4: 0x9efee1d2ab236dc1, s5: 0x6adb9763ec463be5, s6: 0x30c31afa661f0a86, s7: 0x41238465c04f7d0f, s8: 0x15f82c6c5a79e9ef, x0: 0xc1ac91ebeb825396, x1: 0xc95cf40bc04ad4b6, x2: 0xd87d4ca4dbcae81f, x3: 0x6769e227e2d32e97}
    run: |
      rev s1, 37, 63, ->zero
      rev s2, 40, 4, ->sp
      rev s3, 43, 9, ->a0
      rev s4, 46, 14, ->a1
      rev s5, 49, 19, ->a2
      rev s6, 52, 24, ->a3
      rev s7, 55, 29, ->a4
      rev s8, 58, 34, ->a5
      rev x0, 61, 39, ->a6
      rev x1, 0, 44, ->a7
      rev x2, 3, 49, ->ra
      rev x3, 6, 54, ->s0
    expect: {a3: 0xc63a8}
  - name: turns 24 to 35
    given: {a6: 0x78fc2f6aead2e669, a7: 0x669647701b95d109, ra: 0xf47cac00fb8dcca8, s0: 0xe0d704cc9700ab9, t: [0xcf29b1e0de34a378, 0xa089fb65fe4564cf, 0xa7f8afb45496b8b5, 0xa787b44c97ed1931], u: [0x725d11dbcde0dfcf, 0xb272cc09ad25126f, 0xd28c12e7d84bc6c2, 0x6416d77e09ce91dd]}
    run: |
      rev t#1, 9, 59, ->s1
      rev t#2, 12, 64, ->s2
      rev t#3, 15, 5, ->s3
      rev t#4, 18, 10, ->s4
      rev u#1, 21, 15, ->s5
      rev u#2, 24, 20, ->s6
      rev u#3, 27, 25, ->s7
      rev u#4, 30, 30, ->s8
      rev a6, 33, 35, ->x0
      rev a7, 36, 40, ->x1
      rev ra, 39, 45, ->x2
      rev s0, 42, 50, ->x3
    expect: {s2: 0x56e45fb69f08fa4c, x1: 0x7764699610}
  - name: turns 36 to 47
    given: {s1: 0x20b20f305fec8b4d, s2: 0x991828220c4b58f7, s3: 0x8eceab32c8a12f82, s4: 0x399c3f617db9804c, s5: 0x1ca5456451ebd349, s6: 0xa4ab1596bea2eba, s7: 0x2585aa782e6e30e5, s8: 0x1dd85d5ed9c13f1b, x0: 0x68a43a9aadf95e52, x1: 0x1fb8ec605cb35e23, x2: 0xf2836727d380e89e, x3: 0x6f6bf63cdb208951}
    run: |
      rev s1, 45, 55, ->zero
      rev s2, 48, 60, ->sp
      rev s3, 51, 1, ->a0
      rev s4, 54, 6, ->a1
      rev s5, 57, 11, ->a2
      rev s6, 60, 16, ->a3
      rev s7, 63, 21, ->a4
      rev s8, 2, 26, ->a5
      rev x0, 5, 31, ->a6
      rev x1, 8, 36, ->a7
      rev x2, 11, 41, ->ra
      rev x3, 14, 46, ->s0
    expect: {a3: 0xa0eb}
  - name: turns 48 to 60
    given: {sp: 0x168ab47bf0d1a60e, a0: 0x775672e76ae3de46, a1: 0xf65f9cd141c8e1b, a2: 0x5c5fce3c4109d7f6, a3: 0x9d16ec92f7a6e572, a4: 0x4c4ef028ee1e71d9, a5: 0x49684dcfa4ff0c3c, t: [0xe8999175488576bf, 0x7be8c55d2f221349, 0xf9f22bfcaae58cde, 0x2357afe7a1073761], u: [0x451c90a80dea3647]}
    run: |
      rev zero, 17, 51, ->s1
      rev sp, 20, 56, ->s2
      rev a0, 23, 61, ->s3
      rev a1, 26, 2, ->s4
      rev a2, 29, 7, ->s5
      rev a3, 32, 12, ->s6
      rev a4, 35, 17, ->s7
      rev a5, 38, 22, ->s8
      rev t#1, 41, 27, ->x0
      rev t#2, 44, 32, ->x1
      rev t#3, 47, 37, ->x2
      rev t#4, 50, 42, ->x3
      rev u#1, 53, 47, ->zero
    expect: {s2: 0xdbf47ab68e160, x1: 0x8cbe9734}
  - name: turns 61 to 63
    given: {u: [28, 0x4781777183e291bf, 0x5bc94581cb9b8de3, 0xc722895bdc88a023]}
    run: rev u#2, 56, 52, ->sp; rev u#3, 59, 57, ->a0; rev u#4, 62, 62, ->a1
    expect: {}
