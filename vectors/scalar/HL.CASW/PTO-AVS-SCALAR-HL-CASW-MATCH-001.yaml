id: PTO-AVS-SCALAR-HL-CASW-MATCH-001
summary: HL.CASW stores where it finds what it expects
instruction: HL.CASW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is sign-extended
  given: {a3: -91}
  run: hl.casw [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0x4f0, a1: 0x7810689b80000000, a2: 0x8bbae9d97fffffff, memory: {0x4ee: b4b80000008042ed}}
    expect: {a3: 0xffffffff80000000, memory: {0x4f0: ffffff7f}}
  - name: the largest
    given: {a0: 0x774, a1: 0xfa4e21bd7fffffff, a2: 0x767115d80000000, memory: {0x772: b99fffffff7f2934}}
    expect: {a3: 0x7fffffff, memory: {0x774: 00000080}}
  - name: mixed bytes
    given: {a0: 0x844, a1: 0x5b368d1bbab28532, a2: 0xc4933789454d7acd, memory: {0x842: 53ab3285b2ba952f}}
    expect: {a3: 0xffffffffbab28532, memory: {0x844: cd7a4d45}}
  - name: zero
    given: {a0: 0x824, a1: 0xa9e8a93100000000, a2: 0x4a1e12f7ffffffff, memory: {0x822: 013300000000a371}}
    expect: {a3: 0, memory: {0x824: ffffffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x7676ed2badc48425, a2: 0x48511c6ab2680f9a, core_state: 1, memory: {0xffc: 2584c4ad}}
    run: hl.casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xffffffffadc48425, memory: {0xffc: 9a0f68b2}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xdb96cdfa182cec71, a2: 0x252edcf19f2dede3, core_state: 8, memory: {0xbfc: 71ec2c18}}
    run: hl.casw [a0], a1, a2, ->a3
    expect: {a3: 0x182cec71, memory: {0xbfc: e3ed2d9f}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x15b28314542109d7, 0x9cc, 26, 27], u: [28, 29, 0x3b6731cc4ed415f0, 31], memory: {0x9cc: f015d44e}}
    run: hl.casw.rlf [t#2], u#3, t#1, ->u
    expect: {u: [0x4ed415f0, 28, 29, 0x3b6731cc4ed415f0], memory: {0x9cc: d7092154}}
  - name: U to T
    given: {t: [0x9b48356e96b5b2d2, 25, 26, 27], u: [28, 0xb636de451336a90b, 30, 0x864], memory: {0x864: d2b2b596}}
    run: hl.casw.aqrlf [u#4], t#1, u#2, ->t
    expect: {t: [0xffffffff96b5b2d2, 0x9b48356e96b5b2d2, 25, 26], memory: {0x864: 0ba93613}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xb53986cbe0858ff9, a1: 0xce6b003b97af42e1, s0: 0x4c0, memory: {0x4c0: f98f85e0}}
    run: hl.casw.aqrlf [s0], a0, a1, ->s0
    expect: {s0: 0xffffffffe0858ff9, memory: {0x4c0: e142af97}}
  - name: RegDst is SrcR
    given: {a0: 0xaf0, a1: 0x8347657335636ba9, s0: 0x6bf54e11b6470d4a, memory: {0xaf0: 4a0d47b6}}
    run: hl.casw.rlf [a0], s0, a1, ->s0
    expect: {s0: 0xffffffffb6470d4a, memory: {0xaf0: a96b6335}}
  - name: RegDst is SrcD
    given: {a0: 0x6b4, a1: 0x9973d3f9efe4df5d, s0: 0xe6a9775b2015d376, memory: {0x6b4: 5ddfe4ef}}
    run: hl.casw.aq [a0], a1, s0, ->s0
    expect: {s0: 0xffffffffefe4df5d, memory: {0x6b4: 76d31520}}
  - name: one register in every source
    given: {a0: -91, s0: 0x590, memory: {0x590: 48283e39}}
    run: hl.casw.rl [s0], s0, s0, ->a0
    expect: {a0: 0x393e2848}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e0, a1: 0x65488999739b50dd, a2: -91, memory: {0x6e0: 7850208d}}
    run: hl.casw.rl [a0], zero, a1, ->a2
    expect: {a2: 0xffffffff8d205078}
  - name: SrcD is zero
    given: {a0: 0x6e0, a1: 0xf875dd3108916651, a2: -91, memory: {0x6e0: 51669108}}
    run: hl.casw.aqrlf [a0], a1, zero, ->a2
    expect: {a2: 0x8916651, memory: {0x6e0: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x858, a1: 0x5adb253906e9bf10, a2: 0xa075bb6b9943f46a, memory: {0x858: 10bfe906}}
    run: hl.casw.aqrl [a0], a1, a2, ->zero
    expect: {memory: {0x858: 6af44399}}
  - name: RegDst discards
    given: {a0: 0xacc, a1: 0x71234de9e26332f4, a2: 0x70dbddfef795b0b9, memory: {0xacc: f43263e2}}
    run: hl.casw [a0], a1, a2, ->discard29
    expect: {memory: {0xacc: b9b095f7}}
