id: PTO-AVS-SCALAR-LD-UMAX-FORMS-001
summary: LD.UMAX takes its operands from any register or queue, with any hints
instruction: LD.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x578], u: [28, 29, 30, 0x7e52e580d05d4084], memory: {0x578: 09d209d7f4724648}}
    run: ld.umax.rl [t#4], u#4, ->u
    expect: {u: [0x484672f4d709d209, 28, 29, 30], memory: {0x578: 84405dd080e5527e}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x755202772ee7f8a8], u: [28, 29, 30, 0x768], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x768: aa6eee9eff016474}}
    run: ld.umax.f [u#4], t#4, ->t
    expect: {t: [0x746401ff9eee6eaa, 24, 25, 26], memory: {0x768: a8f8e72e77025275}}
  - name: U to U
    given: {u: [0x6f0, 0x771f13d180b97676], memory: {0x6f0: 04e7010dac038651}}
    run: ld.umax.rlf [u#1], u#2, ->u
    expect: {u: [0x518603ac0d01e704, 0x6f0, 0x771f13d180b97676], memory: {0x6f0: 7676b980d1131f77}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x640003a0a364536e, x3: 0x840, memory: {0x840: f67854489c292248}}
    run: ld.umax [x3], a0, ->x3
    expect: {x3: 0x4822299c485478f6, memory: {0x840: 6e5364a3a0030064}}
  - name: RegDst is SrcR
    given: {a0: 0x848, x3: 0x64891050ffa1004d, memory: {0x848: 40c93ad587465650}}
    run: ld.umax.f [a0], x3, ->x3
    expect: {x3: 0x50564687d53ac940, memory: {0x848: 4d00a1ff50108964}}
  - name: one register in every source
    given: {a0: -91, x3: 0x488, memory: {0x488: d4d476405b73ed51}}
    run: ld.umax [x3], x3, ->a0
    expect: {a0: 0x51ed735b4076d4d4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa50, a1: -91, memory: {0xa50: ba6fdefd38c33749}}
    run: ld.umax [a0], zero, ->a1
    expect: {a1: 0x4937c338fdde6fba}
  - name: RegDst is zero
    given: {a0: 0x560, a1: 0x6f1acb921eb6f981, memory: {0x560: dfb5b696d6c04967}}
    run: ld.umax.f [a0], a1, ->zero
    expect: {memory: {0x560: 81f9b61e92cb1a6f}}
  - name: discard codes
    given: {a0: 0xad0, a1: 0x685ed6f4c9de1f7f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad0: 8a0b3004f5fdd356}}
    run: |
      ld.umax.aqf [a0], a1, ->discard27
      ld.umax.aqf [a0], a1, ->discard26
      ld.umax.aqf [a0], a1, ->discard28
      ld.umax.aqf [a0], a1, ->discard29
      ld.umax.aqf [a0], a1, ->discard24
      ld.umax.aqf [a0], a1, ->discard25
    expect: {memory: {0xad0: 7f1fdec9f4d65e68}}
