id: PTO-AVS-AGU-HL-LDIP-U-ALIAS-001
summary: HL.LDIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LDIP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x452], u: [28, 29, 30, 31], memory: {0x460: 47a186f5e23a3ac9 4f33815d294f4402}}
    run: hl.ldip.u [t#4, 14], ->u, t
    expect: {t: [0x2444f295d81334f, 24, 25, 26], u: [0xc93a3ae2f586a147, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xa45, 31], memory: {0xa50: db425e63a45dc163 7969b5065d7a6fb6}}
    run: hl.ldip.u [u#3, 11], ->t, u
    expect: {t: [0x63c15da4635e42db, 24, 25, 26], u: [0xb66f7a5d06b56979, 28, 29, 0xa45]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x9a5, memory: {0x9b0: 499df7fea32f84a7 1f53f4b0c7ab2376}}
    run: hl.ldip.u [s0, 11], ->s0, a0
    expect: {a0: 0x7623abc7b0f4531f, s0: 0xa7842fa3fef79d49}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0xabc, memory: {0xab0: e12c569dd3a856e0 135838e1b2e480f0}}
    run: hl.ldip.u [s0, -12], ->a0, s0
    expect: {a0: 0xe056a8d39d562ce1, s0: 0xf080e4b2e1385813}
  - name: both results to one register
    given: {a0: 0x57b, s0: -91, memory: {0x570: 8fa516161808d2da d5f81d32f56837e5}}
    run: hl.ldip.u [a0, -11], ->s0, s0
    expect: {s0: 0xe53768f5321df8d5}
  - name: both results to one queue
    given: {a0: 0x8db, memory: {0x8e0: ebcef59e2c6a9cb7 538b7eaa2cee5911}}
    run: hl.ldip.u [a0, 5], ->t, t
    expect: {t: [0x1159ee2caa7e8b53, 0xb79c6a2c9ef5ceeb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x738: ab6533a1396a4b9d 2d46ac82e49c35e5}}
    run: hl.ldip.u [zero, 0x738], ->a0, a1
    expect: {a0: 0x9d4b6a39a13365ab, a1: 0xe5359ce482ac462d}
  - name: RegDst0 is zero
    given: {a0: 0xac9, memory: {0xac8: e5d7daaf1baab163 49dbc81cb9454bcd}}
    run: hl.ldip.u [a0, -1], ->zero, a1
    expect: {a1: 0xcd4b45b91cc8db49}
  - name: RegDst1 discards
    given: {a0: 0x82d, memory: {0x838: 69963ac96ecad656 796e2431f2e5a610}}
    run: hl.ldip.u [a0, 11], ->a1, discard26
    expect: {a1: 0x56d6ca6ec93a9669}
