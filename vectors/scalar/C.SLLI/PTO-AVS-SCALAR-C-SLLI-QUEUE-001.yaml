id: PTO-AVS-SCALAR-C-SLLI-QUEUE-001
summary: "C.SLLI: amounts, no shift, routing, own queue"
instruction: C.SLLI
origin: avs fill, with the model's results
run: |
  c.movr sp, ->t
  c.slli t#1, 1, ->t
  c.movr t#1, ->a0
  c.movr sp, ->t
  c.slli t#1, 2, ->t
  c.movr t#1, ->a1
  c.movr sp, ->t
  c.slli t#1, 3, ->t
  c.movr t#1, ->a2
  c.movr sp, ->t
  c.slli t#1, 4, ->t
  c.movr t#1, ->a3
  c.movr sp, ->t
  c.slli t#1, 5, ->t
  c.movr t#1, ->a4
  c.movr sp, ->t
  c.slli t#1, 6, ->t
  c.movr t#1, ->a5
  c.movr sp, ->t
  c.slli t#1, 7, ->t
  c.movr t#1, ->a6
  c.movr sp, ->t
  c.slli t#1, 8, ->t
  c.movr t#1, ->a7
  c.movr sp, ->t
  c.slli t#1, 9, ->t
  c.movr t#1, ->ra
  c.movr sp, ->t
  c.slli t#1, 10, ->t
  c.movr t#1, ->s0
  c.movr sp, ->t
  c.slli t#1, 11, ->t
  c.movr t#1, ->s1
  c.movr sp, ->t
  c.slli t#1, 12, ->t
  c.movr t#1, ->s2
  c.movr sp, ->t
  c.slli t#1, 13, ->t
  c.movr t#1, ->s3
  c.movr sp, ->t
  c.slli t#1, 14, ->t
  c.movr t#1, ->s4
  c.movr sp, ->t
  c.slli t#1, 15, ->t
  c.movr t#1, ->s5
  c.movr sp, ->t
  c.slli t#1, 16, ->t
  c.movr t#1, ->s6
  c.movr sp, ->t
  c.slli t#1, 17, ->t
  c.movr t#1, ->s7
  c.movr sp, ->t
  c.slli t#1, 18, ->t
  c.movr t#1, ->s8
  c.movr sp, ->t
  c.slli t#1, 19, ->t
  c.movr t#1, ->x0
  c.movr sp, ->t
  c.slli t#1, 20, ->t
  c.movr t#1, ->x1
cases:
- rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
  given: {sp: 0x98956581c03cad4b}
  cases:
  - name: the limits, all ones to zero
    given: {sp: -1, a1: 0x8000000000000000, a3: 0x80000000}
    run: |
      c.movr sp, ->t
      c.slli t#1, 31, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.slli t#1, 31, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.slli t#1, 1, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.slli t#1, 8, ->t
      c.movr t#1, ->a6
    expect: {a0: 0xffffffff80000000, a4: 0x100000000, t: [0, 0, 0x100000000, 0x80000000]}
  - name: negative, by 1 to 20
    expect: {a0: 0x312acb0380795a96, a1: 0x6255960700f2b52c, a2: 0xc4ab2c0e01e56a58, a3: 0x8956581c03cad4b0, a4: 0x12acb0380795a960, a5: 0x255960700f2b52c0, a6: 0x4ab2c0e01e56a580, a7: 0x956581c03cad4b00, ra: 0x2acb0380795a9600, s0: 0x55960700f2b52c00, s1: 0xab2c0e01e56a5800, s2: 0x56581c03cad4b000, s3: 0xacb0380795a96000, s4: 0x5960700f2b52c000, s5: 0xb2c0e01e56a58000, s6: 0x6581c03cad4b0000, s7: 0xcb0380795a960000, s8: 0x960700f2b52c0000, x0: 0x2c0e01e56a580000, x1: 0x581c03cad4b00000, t: [0x581c03cad4b00000, 0x98956581c03cad4b, 0x2c0e01e56a580000, 0x98956581c03cad4b]}
  - name: negative, by 21 to 31
    run: &run1 |
      c.movr sp, ->t
      c.slli t#1, 21, ->t
      c.movr t#1, ->a0
      c.movr sp, ->t
      c.slli t#1, 22, ->t
      c.movr t#1, ->a1
      c.movr sp, ->t
      c.slli t#1, 23, ->t
      c.movr t#1, ->a2
      c.movr sp, ->t
      c.slli t#1, 24, ->t
      c.movr t#1, ->a3
      c.movr sp, ->t
      c.slli t#1, 25, ->t
      c.movr t#1, ->a4
      c.movr sp, ->t
      c.slli t#1, 26, ->t
      c.movr t#1, ->a5
      c.movr sp, ->t
      c.slli t#1, 27, ->t
      c.movr t#1, ->a6
      c.movr sp, ->t
      c.slli t#1, 28, ->t
      c.movr t#1, ->a7
      c.movr sp, ->t
      c.slli t#1, 29, ->t
      c.movr t#1, ->ra
      c.movr sp, ->t
      c.slli t#1, 30, ->t
      c.movr t#1, ->s0
      c.movr sp, ->t
      c.slli t#1, 31, ->t
      c.movr t#1, ->s1
    expect: {a0: 0xb0380795a9600000, a1: 0x60700f2b52c00000, a2: 0xc0e01e56a5800000, a3: 0x81c03cad4b000000, a4: 0x380795a96000000, a5: 0x700f2b52c000000, a6: 0xe01e56a58000000, a7: 0x1c03cad4b0000000, ra: 0x380795a960000000, s0: 0x700f2b52c0000000, s1: 0xe01e56a580000000, t: [0xe01e56a580000000, 0x98956581c03cad4b, 0x700f2b52c0000000, 0x98956581c03cad4b]}
  - name: positive, by 1 to 20
    given: {sp: 0x676a9a7e3fc352b4}
    expect: {a0: 0xced534fc7f86a568, a1: 0x9daa69f8ff0d4ad0, a2: 0x3b54d3f1fe1a95a0, a3: 0x76a9a7e3fc352b40, a4: 0xed534fc7f86a5680, a5: 0xdaa69f8ff0d4ad00, a6: 0xb54d3f1fe1a95a00, a7: 0x6a9a7e3fc352b400, ra: 0xd534fc7f86a56800, s0: 0xaa69f8ff0d4ad000, s1: 0x54d3f1fe1a95a000, s2: 0xa9a7e3fc352b4000, s3: 0x534fc7f86a568000, s4: 0xa69f8ff0d4ad0000, s5: 0x4d3f1fe1a95a0000, s6: 0x9a7e3fc352b40000, s7: 0x34fc7f86a5680000, s8: 0x69f8ff0d4ad00000, x0: 0xd3f1fe1a95a00000, x1: 0xa7e3fc352b400000, t: [0xa7e3fc352b400000, 0x676a9a7e3fc352b4, 0xd3f1fe1a95a00000, 0x676a9a7e3fc352b4]}
  - name: positive, by 21 to 31
    given: {sp: 0x676a9a7e3fc352b4}
    run: *run1
    expect: {a0: 0x4fc7f86a56800000, a1: 0x9f8ff0d4ad000000, a2: 0x3f1fe1a95a000000, a3: 0x7e3fc352b4000000, a4: 0xfc7f86a568000000, a5: 0xf8ff0d4ad0000000, a6: 0xf1fe1a95a0000000, a7: 0xe3fc352b40000000, ra: 0xc7f86a5680000000, s0: 0x8ff0d4ad00000000, s1: 0x1fe1a95a00000000, t: [0x1fe1a95a00000000, 0x676a9a7e3fc352b4, 0x8ff0d4ad00000000, 0x676a9a7e3fc352b4]}
- rule: A count of 0 moves no bit, but a word is still sign-extended
  run: c.slli t#1, 0, ->t
  cases:
  - name: negative, by 0
    given: {t: [0x8ec4f66f82f02953]}
    expect: {t: [0x8ec4f66f82f02953, 0x8ec4f66f82f02953]}
  - name: positive, by 0
    given: {t: [0x713b09907d0fd6ac]}
    expect: {t: [0x713b09907d0fd6ac, 0x713b09907d0fd6ac]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {t: [0xb089609a57dd7e2f, 25, 26, 27]}
    run: c.slli t#1, 1, ->t
    expect: {t: [0x6112c134afbafc5e, 0xb089609a57dd7e2f, 25, 26]}
  - name: full queues, U to T
    given: {t: [0x6e4dbbbae9fc5cbd, 25, 26, 27]}
    run: c.slli t#1, 15, ->t
    expect: {t: [0xdddd74fe2e5e8000, 0x6e4dbbbae9fc5cbd, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x91c421ee247396c]}
    run: "(c.slli t#1, 0, ->t)*2"
    expect: {t: [0x91c421ee247396c, 0x91c421ee247396c, 0x91c421ee247396c]}
  - name: all from t#4
    given: {t: [0x1d974e7cc9278b76]}
    run: c.slli t#1, 23, ->t
    expect: {t: [0x3e6493c5bb000000, 0x1d974e7cc9278b76]}
  - name: all from u#1
    given: {t: [0x65d3a0ec3e9c390b]}
    run: "(c.slli t#1, 10, ->t)*2"
    expect: {t: [0xec3e9c390b00000, 0x4e83b0fa70e42c00, 0x65d3a0ec3e9c390b]}
  - name: all from u#4
    given: {t: [0xd3115caad91e7892]}
    run: c.slli t#1, 9, ->t
    expect: {t: [0x22b955b23cf12400, 0xd3115caad91e7892]}
