id: PTO-AVS-SCALAR-HL-CASW-MATCH-001
summary: HL.CASW stores where it finds what it expects
instruction: HL.CASW
origin: avs fill, with the model's results
run: hl.casw [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is sign-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x57c, a1: 0x161a403180000000, a2: 0xb7640b397fffffff, memory: {0x57a: 42ed00000080eefb}}
    expect: {a3: 0xffffffff80000000, memory: {0x57c: ffffff7f}}
  - name: the largest
    given: {a0: 0x780, a1: 0xe6b0128f7fffffff, a2: 0x1ee2de4180000000, memory: {0x77e: 2934ffffff7f845c}}
    expect: {a3: 0x7fffffff, memory: {0x780: 00000080}}
  - name: mixed bytes
    given: {a0: 0x4a8, a1: 0x8e0a4bbab28532, a2: 0xaaaf50cd454d7acd, memory: {0x4a6: 952f3285b2ba1e2a}}
    expect: {a3: 0xffffffffbab28532, memory: {0x4a8: cd7a4d45}}
  - name: zero
    given: {a0: 0xa7c, a1: 0xfe05ee6700000000, a2: 0x7b2309ffffffff, memory: {0xa7a: 33a3000000007172}}
    expect: {a3: 0, memory: {0xa7c: ffffffff}}
  - name: zero for all ones
    given: {a0: 0x740, a1: 0x6d4bb67ffffffff, a2: 0xf727f79300000000, memory: {0x73e: ae77ffffffffb349}}
    expect: {a3: -1, memory: {0x740: 00000000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xdb96cdfa182cec71, a2: 0x252edcf19f2dede3, ring: 1, memory: {0xffc: 71ec2c18}}
    expect: {a3: 0x182cec71, memory: {0xffc: e3ed2d9f}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xbf455c6723980375, a2: 0x8e5a268c5d891bd, ring: 2, memory: {0xbfc: 75039823}}
    run: hl.casw.aqf [a0], a1, a2, ->a3
    expect: {a3: 0x23980375, memory: {0xbfc: bd91d8c5}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [0xa984a1a18c0b71bc, 25, 26, 0x6ec], u: [28, 29, 30, 0x9d2ae556ae7ed389], memory: {0x6ec: 89d37eae}}
    run: hl.casw.aqrl [t#4], u#4, t#1, ->u
    expect: {u: [0xffffffffae7ed389, 28, 29, 30], memory: {0x6ec: bc710b8c}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x84e7f11fb636de45], u: [28, 0x4c133ee3400a73cc, 30, 0xa64], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa64: 45de36b6}}
    run: hl.casw.aqf [u#4], t#4, u#2, ->t
    expect: {t: [0xffffffffb636de45, 24, 25, 26], memory: {0xa64: cc730a40}}
  - name: U to U
    given: {u: [0x79c, 0x50cbf44a9db7686e, 0xb6470d4a626bc466], memory: {0x79c: 6e68b79d}}
    run: hl.casw.f [u#1], u#2, u#3, ->u
    expect: {u: [0xffffffff9db7686e, 0x79c, 0x50cbf44a9db7686e, 0xb6470d4a626bc466], memory: {0x79c: 66c46b62}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4ede38b1ca2941dc, a1: 0x9973d3f9efe4df5d, x3: 0x540, memory: {0x540: dc4129ca}}
    run: hl.casw.aqrl [x3], a0, a1, ->x3
    expect: {x3: 0xffffffffca2941dc, memory: {0x540: 5ddfe4ef}}
  - name: RegDst is SrcR
    given: {a0: 0x608, a1: 0x2f16f4609457449a, x3: 0xe89568ecbf2cd7c2, memory: {0x608: c2d72cbf}}
    run: hl.casw.f [a0], x3, a1, ->x3
    expect: {x3: 0xffffffffbf2cd7c2, memory: {0x608: 9a445794}}
  - name: RegDst is SrcD
    given: {a0: 0x5c0, a1: 0xa5295e4b2e9d432b, x3: 0x7b8c3effdb56e4e9, memory: {0x5c0: 2b439d2e}}
    run: hl.casw.rl [a0], a1, x3, ->x3
    expect: {x3: 0x2e9d432b, memory: {0x5c0: e9e456db}}
  - name: one register in every source
    given: {a0: -91, x3: 0x500, memory: {0x500: c478d53e}}
    run: hl.casw.aq [x3], x3, x3, ->a0
    expect: {a0: 0x3ed578c4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6e4, a1: 0xbbb9fa8a3f045631, a2: -91, memory: {0x6e4: 397b7dee}}
    run: hl.casw.rlf [a0], zero, a1, ->a2
    expect: {a2: 0xffffffffee7d7b39}
  - name: SrcD is zero
    given: {a0: 0x5d8, a1: 0x4ca282bb4662329b, a2: -91, memory: {0x5d8: 9b326246}}
    run: hl.casw.rl [a0], a1, zero, ->a2
    expect: {a2: 0x4662329b, memory: {0x5d8: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x9f4, a1: 0xcdbd5234fe415939, a2: 0x41e947bb2bdf9ca9, memory: {0x9f4: 395941fe}}
    run: hl.casw.rlf [a0], a1, a2, ->zero
    expect: {memory: {0x9f4: a99cdf2b}}
  - name: discard codes
    given: {a0: 0x640, a1: 0x62633bed124faaf7, a2: 0xfe32864b5c6aef7d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x640: f7aa4f12}}
    run: |
      hl.casw [a0], a1, a2, ->discard24
      hl.casw [a0], a1, a2, ->discard27
      hl.casw [a0], a1, a2, ->discard28
      hl.casw [a0], a1, a2, ->discard25
      hl.casw [a0], a1, a2, ->discard26
      hl.casw [a0], a1, a2, ->discard29
    expect: {memory: {0x640: 7def6a5c}}
