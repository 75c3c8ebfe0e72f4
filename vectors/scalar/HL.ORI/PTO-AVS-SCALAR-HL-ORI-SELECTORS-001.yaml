id: PTO-AVS-SCALAR-HL-ORI-SELECTORS-001
summary: HL.ORI takes its sources from any register or queue, and sends its result to any
instruction: HL.ORI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8e9237474275bb3c], u: [28, 29, 30, 31]}
    run: hl.ori t#4, -0x1993f0, ->u
    expect: {u: [0xfffffffffff7ff3c, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x93e5c51868efdce4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.ori u#4, 0x1a1b46, ->t
    expect: {t: [0x93e5c51868ffdfe6, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4e50dedbb223233b]}
    run: hl.ori u#1, 0x3d9ca8, ->u
    expect: {u: [0x4e50dedbb23fbfbb, 0x4e50dedbb223233b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x63239aa5abb41f2c}
    run: hl.ori x3, 0x6db515, ->x3
    expect: {x3: 0x63239aa5abfdbf3d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.ori zero, 0x83a50, ->a0
    expect: {a0: 0x83a50}
  - name: RegDst is zero
    given: {a0: 0xf565b3a10e5e419d}
    run: hl.ori a0, -0x5ffec4, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb40bbf592af35597, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ori a0, -0x3ec7be, ->discard24
      hl.ori a0, -0x3ec7be, ->discard29
      hl.ori a0, -0x3ec7be, ->discard26
      hl.ori a0, -0x3ec7be, ->discard28
      hl.ori a0, -0x3ec7be, ->discard27
      hl.ori a0, -0x3ec7be, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x68cb004743ad8f10]}
    run: hl.ori t#1, 0x172466, ->t; hl.ori t#1, 0x172466, ->t
    expect: {t: [0x68cb004743bfaf76, 0x68cb004743bfaf76, 0x68cb004743ad8f10]}
