id: PTO-AVS-SCALAR-AND-ALIASES-001
summary: AND takes its sources from any register or queue, and sends its result to any
instruction: AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x32cc9e1084ecfeef], u: [28, 29, 30, 0x4e59ef810e2df608]}
    run: and t#4, u#4.not<<8, ->u
    expect: {u: [0x22001e108008f600, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8dea6d7fc06fdeae], u: [28, 29, 30, 0x360e505292fee594], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: and u#4, t#4.sw<<30, ->t
    expect: {t: [0x300a500280000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0x98bf533306674922, 0xddfa8656b97e31b7]}
    run: and u#1, u#2<<24, ->u
    expect: {u: [0x10b9523106000000, 0x98bf533306674922, 0xddfa8656b97e31b7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1b6a3c95fbb7a7f0, x3: 0xa2e19076ff91211f}
    run: and x3, a0.uw<<3, ->x3
    expect: {x3: 0x6dd912100}
  - name: RegDst is SrcR
    given: {a0: 0x84b6412037f65f65, x3: 0x23ee4702483021cf}
    run: and a0, x3.uw<<29, ->x3
    expect: {x3: 0x6002020000000}
  - name: one register in every source
    given: {a0: -91, x3: 0xc1f0bb73c925fedf}
    run: and x3, x3.not<<20, ->a0
    expect: {a0: 0x40c0292000000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xb61b6bb4d4741ad3, a1: -91}
    run: and zero, a0.uw<<11, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1c976b458d5d2710, a1: -91}
    run: and a0, zero.not<<30, ->a1
    expect: {a1: 0x1c976b4580000000}
  - name: RegDst is zero
    given: {a0: 0xd71da76e420a4d14, a1: 0x1eb6486028708b09}
    run: and a0, a1<<6, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb9bd58e00d238604, a1: 0xae29eb7e0ab21722, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      and a0, a1<<31, ->discard29
      and a0, a1<<31, ->discard24
      and a0, a1<<31, ->discard26
      and a0, a1<<31, ->discard25
      and a0, a1<<31, ->discard27
      and a0, a1<<31, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xa662faf1bd330d37, t: [0x37b1a9c0ff9c143e]}
    run: and t#1, a0.not<<10, ->t; and t#1, a0.not<<10, ->t
    expect: {t: [0x3410290033880000, 0x3410290033880000, 0x37b1a9c0ff9c143e]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xc4fcf9a15ca27a27, 30, 31]}
    run: and t#4, u#2.not<<1, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x70f2d9a2fd9b932c, 25, 26, 27], u: [28]}
    run: and t#1, u#2.sw<<15, ->a0
