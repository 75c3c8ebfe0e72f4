id: PTO-AVS-SCALAR-REV-SELECTORS-001
summary: "REV: routing, own queue, aliasing, nowhere, every code"
instruction: REV
origin: avs fill, with the model's results
expect: {}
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
    run: "(rev t#1, 3, 48, ->t)*2"
    expect: {t: [0xcebca1a25f18, 0xc2fd150de672, 0x47f3973068afee17]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd94b9e134d822e61]}
    run: rev t#4, 55, 8, ->t
    expect: {t: [0xb2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xbf2f71720c169cb0]}
    run: "(rev u#1, 21, 56, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x7ea413c09b2f72f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      rev a0, 60, 32, ->discard26
      rev a0, 60, 32, ->discard24
      rev a0, 60, 32, ->discard25
      rev a0, 60, 32, ->discard27
      rev a0, 60, 32, ->discard28
      rev a0, 60, 32, ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xc01e5457de8a9b41, a0: 0x85e78bf2c9f5cf3b, a1: 0x48559cdc404bcafc, a2: 0xc1aa43aad0e788b8, a3: 0x29367d8fca6e11ce, a4: 0xd726749ebbfb5ce9, a5: 0x1ad6447205db4096, a6: 0x5e77c52c4cd913c3, a7: 0x6280075fdfdf91c5, ra: 0x464426190b576627, s0: 0xf6c4bee97c8a8bd5}
    run: |
      rev sp, 1, 3, ->s2
      rev a0, 4, 8, ->s3
      rev a1, 7, 13, ->s4
      rev a2, 10, 18, ->s5
      rev a3, 13, 23, ->s6
      rev a4, 16, 28, ->s7
      rev a5, 19, 33, ->s8
      rev a6, 22, 38, ->x0
      rev a7, 25, 43, ->x1
      rev ra, 28, 48, ->x2
      rev s0, 31, 53, ->x3
    expect: {s3: 0xf3, x2: 0x906142647462}
  - name: turns 11 to 21
    given: {s1: 0x5f763ec881134e17, s2: 0xbb7f09c9dd79ba37, s3: 0x6c5c483447463257, s4: 0xf67fc1dcdfefbad3, s5: 0x9efee1d2ab236dc1, s6: 0x6adb9763ec463be5, s7: 0x30c31afa661f0a86, s8: 0x41238465c04f7d0f, x0: 0x15f82c6c5a79e9ef, x1: 0xc1ac91ebeb825396, x2: 0xc95cf40bc04ad4b6}
    run: |
      rev s1, 34, 58, ->sp
      rev s2, 37, 63, ->a0
      rev s3, 40, 4, ->a1
      rev s4, 43, 9, ->a2
      rev s5, 46, 14, ->a3
      rev s6, 49, 19, ->a4
      rev s7, 52, 24, ->a5
      rev s8, 55, 29, ->a6
      rev x0, 58, 34, ->a7
      rev x1, 61, 39, ->ra
      rev x2, 0, 44, ->s0
    expect: {a5: 0xc63a8}
  - name: turns 22 to 32
    given: {sp: 0x6769e227e2d32e97, ra: 0x78fc2f6aead2e669, x3: 0xd87d4ca4dbcae81f, t: [0xcf29b1e0de34a378, 0xa089fb65fe4564cf, 0xa7f8afb45496b8b5, 0xa787b44c97ed1931], u: [0x725d11dbcde0dfcf, 0xb272cc09ad25126f, 0xd28c12e7d84bc6c2, 0x6416d77e09ce91dd]}
    run: |
      rev x3, 3, 49, ->s1
      rev sp, 6, 54, ->s2
      rev t#1, 9, 59, ->s3
      rev t#2, 12, 64, ->s4
      rev t#3, 15, 5, ->s5
      rev t#4, 18, 10, ->s6
      rev u#1, 21, 15, ->s7
      rev u#2, 24, 20, ->s8
      rev u#3, 27, 25, ->x0
      rev u#4, 30, 30, ->x1
      rev ra, 33, 35, ->x2
    expect: {s4: 0x56e45fb69f08fa4c}
  - name: turns 33 to 43
    given: {s0: 0x669647701b95d109, s1: 0xf47cac00fb8dcca8, s2: 0xe0d704cc9700ab9, s3: 0x20b20f305fec8b4d, s4: 0x991828220c4b58f7, s5: 0x8eceab32c8a12f82, s6: 0x399c3f617db9804c, s7: 0x1ca5456451ebd349, s8: 0xa4ab1596bea2eba, x0: 0x2585aa782e6e30e5, x1: 0x1dd85d5ed9c13f1b}
    run: |
      rev s0, 36, 40, ->x3
      rev s1, 39, 45, ->sp
      rev s2, 42, 50, ->a0
      rev s3, 45, 55, ->a1
      rev s4, 48, 60, ->a2
      rev s5, 51, 1, ->a3
      rev s6, 54, 6, ->a4
      rev s7, 57, 11, ->a5
      rev s8, 60, 16, ->a6
      rev x0, 63, 21, ->a7
      rev x1, 2, 26, ->ra
    expect: {a6: 0xa0eb, x3: 0x7764699610}
  - name: turns 44 to 54
    given: {sp: 0xf2836727d380e89e, a0: 0x6f6bf63cdb208951, a1: 0x70527fa9d241036e, a2: 0x168ab47bf0d1a60e, a3: 0x775672e76ae3de46, a4: 0xf65f9cd141c8e1b, a5: 0x5c5fce3c4109d7f6, a6: 0x9d16ec92f7a6e572, a7: 0x4c4ef028ee1e71d9, x2: 0x68a43a9aadf95e52, x3: 0x1fb8ec605cb35e23}
    run: |
      rev x2, 5, 31, ->s0
      rev x3, 8, 36, ->s1
      rev sp, 11, 41, ->s2
      rev a0, 14, 46, ->s3
      rev a1, 17, 51, ->s4
      rev a2, 20, 56, ->s5
      rev a3, 23, 61, ->s6
      rev a4, 26, 2, ->s7
      rev a5, 29, 7, ->s8
      rev a6, 32, 12, ->x0
      rev a7, 35, 17, ->x1
    expect: {s5: 0xdbf47ab68e160}
  - name: turns 55 to 63
    given: {ra: 0x49684dcfa4ff0c3c, t: [0xe8999175488576bf, 0x7be8c55d2f221349, 0xf9f22bfcaae58cde, 0x2357afe7a1073761], u: [0x451c90a80dea3647, 0x4781777183e291bf, 0x5bc94581cb9b8de3, 0xc722895bdc88a023]}
    run: |
      rev ra, 38, 22, ->x2
      rev t#1, 41, 27, ->x3
      rev t#2, 44, 32, ->sp
      rev t#3, 47, 37, ->a0
      rev t#4, 50, 42, ->a1
      rev u#1, 53, 47, ->a2
      rev u#2, 56, 52, ->a3
      rev u#3, 59, 57, ->a4
      rev u#4, 62, 62, ->a5
    expect: {sp: 0x8cbe9734}
