id: PTO-AVS-BRU-SETC-OR-BOUND-001
summary: SETC.OR at the limits of its operands, and where it faults
instruction: SETC.OR
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.or a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: 0 or 0
    expect: {}
  - name: 0 or 1
    given: {a1: 1}
    expect: {tpc: 0x180}
  - name: 0 or -1
    given: {a1: -1}
    expect: {tpc: 0x180}
  - name: 0 or the largest
    given: {a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: 0 or the smallest
    given: {a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {tpc: 0x180}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {tpc: 0x180}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {tpc: 0x180}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {tpc: 0x180}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {tpc: 0x180}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {tpc: 0x180}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {tpc: 0x180}
- rule: One bit of the left operand is enough to decide
  expect: {tpc: 0x180}
  cases:
  - name: left bit 0
    given: {a0: 1}
  - name: left bit 1
    given: {a0: 2}
  - name: left bit 2
    given: {a0: 4}
  - name: left bit 3
    given: {a0: 8}
  - name: left bit 4
    given: {a0: 16}
  - name: left bit 5
    given: {a0: 32}
  - name: left bit 6
    given: {a0: 64}
  - name: left bit 7
    given: {a0: 0x80}
  - name: left bit 8
    given: {a0: 0x100}
  - name: left bit 9
    given: {a0: 0x200}
  - name: left bit 10
    given: {a0: 0x400}
  - name: left bit 11
    given: {a0: 0x800}
  - name: left bit 12
    given: {a0: 0x1000}
  - name: left bit 13
    given: {a0: 0x2000}
  - name: left bit 14
    given: {a0: 0x4000}
  - name: left bit 15
    given: {a0: 0x8000}
  - name: left bit 16
    given: {a0: 0x10000}
  - name: left bit 17
    given: {a0: 0x20000}
  - name: left bit 18
    given: {a0: 0x40000}
  - name: left bit 19
    given: {a0: 0x80000}
  - name: left bit 20
    given: {a0: 0x100000}
  - name: left bit 21
    given: {a0: 0x200000}
  - name: left bit 22
    given: {a0: 0x400000}
  - name: left bit 23
    given: {a0: 0x800000}
  - name: left bit 24
    given: {a0: 0x1000000}
  - name: left bit 25
    given: {a0: 0x2000000}
  - name: left bit 26
    given: {a0: 0x4000000}
  - name: left bit 27
    given: {a0: 0x8000000}
  - name: left bit 28
    given: {a0: 0x10000000}
  - name: left bit 29
    given: {a0: 0x20000000}
  - name: left bit 30
    given: {a0: 0x40000000}
  - name: left bit 31
    given: {a0: 0x80000000}
  - name: left bit 32
    given: {a0: 0x100000000}
  - name: left bit 33
    given: {a0: 0x200000000}
  - name: left bit 34
    given: {a0: 0x400000000}
  - name: left bit 35
    given: {a0: 0x800000000}
  - name: left bit 36
    given: {a0: 0x1000000000}
  - name: left bit 37
    given: {a0: 0x2000000000}
  - name: left bit 38
    given: {a0: 0x4000000000}
  - name: left bit 39
    given: {a0: 0x8000000000}
  - name: left bit 40
    given: {a0: 0x10000000000}
  - name: left bit 41
    given: {a0: 0x20000000000}
  - name: left bit 42
    given: {a0: 0x40000000000}
  - name: left bit 43
    given: {a0: 0x80000000000}
  - name: left bit 44
    given: {a0: 0x100000000000}
  - name: left bit 45
    given: {a0: 0x200000000000}
  - name: left bit 46
    given: {a0: 0x400000000000}
  - name: left bit 47
    given: {a0: 0x800000000000}
  - name: left bit 48
    given: {a0: 0x1000000000000}
  - name: left bit 49
    given: {a0: 0x2000000000000}
  - name: left bit 50
    given: {a0: 0x4000000000000}
  - name: left bit 51
    given: {a0: 0x8000000000000}
  - name: left bit 52
    given: {a0: 0x10000000000000}
  - name: left bit 53
    given: {a0: 0x20000000000000}
  - name: left bit 54
    given: {a0: 0x40000000000000}
  - name: left bit 55
    given: {a0: 0x80000000000000}
  - name: left bit 56
    given: {a0: 0x100000000000000}
  - name: left bit 57
    given: {a0: 0x200000000000000}
  - name: left bit 58
    given: {a0: 0x400000000000000}
  - name: left bit 59
    given: {a0: 0x800000000000000}
  - name: left bit 60
    given: {a0: 0x1000000000000000}
  - name: left bit 61
    given: {a0: 0x2000000000000000}
  - name: left bit 62
    given: {a0: 0x4000000000000000}
  - name: left bit 63
    given: {a0: 0x8000000000000000}
- rule: One bit of the right operand is enough to decide
  expect: {tpc: 0x180}
  cases:
  - name: right bit 0
    given: {a1: 1}
  - name: right bit 1
    given: {a1: 2}
  - name: right bit 2
    given: {a1: 4}
  - name: right bit 3
    given: {a1: 8}
  - name: right bit 4
    given: {a1: 16}
  - name: right bit 5
    given: {a1: 32}
  - name: right bit 6
    given: {a1: 64}
  - name: right bit 7
    given: {a1: 0x80}
  - name: right bit 8
    given: {a1: 0x100}
  - name: right bit 9
    given: {a1: 0x200}
  - name: right bit 10
    given: {a1: 0x400}
  - name: right bit 11
    given: {a1: 0x800}
  - name: right bit 12
    given: {a1: 0x1000}
  - name: right bit 13
    given: {a1: 0x2000}
  - name: right bit 14
    given: {a1: 0x4000}
  - name: right bit 15
    given: {a1: 0x8000}
  - name: right bit 16
    given: {a1: 0x10000}
  - name: right bit 17
    given: {a1: 0x20000}
  - name: right bit 18
    given: {a1: 0x40000}
  - name: right bit 19
    given: {a1: 0x80000}
  - name: right bit 20
    given: {a1: 0x100000}
  - name: right bit 21
    given: {a1: 0x200000}
  - name: right bit 22
    given: {a1: 0x400000}
  - name: right bit 23
    given: {a1: 0x800000}
  - name: right bit 24
    given: {a1: 0x1000000}
  - name: right bit 25
    given: {a1: 0x2000000}
  - name: right bit 26
    given: {a1: 0x4000000}
  - name: right bit 27
    given: {a1: 0x8000000}
  - name: right bit 28
    given: {a1: 0x10000000}
  - name: right bit 29
    given: {a1: 0x20000000}
  - name: right bit 30
    given: {a1: 0x40000000}
  - name: right bit 31
    given: {a1: 0x80000000}
  - name: right bit 32
    given: {a1: 0x100000000}
  - name: right bit 33
    given: {a1: 0x200000000}
  - name: right bit 34
    given: {a1: 0x400000000}
  - name: right bit 35
    given: {a1: 0x800000000}
  - name: right bit 36
    given: {a1: 0x1000000000}
  - name: right bit 37
    given: {a1: 0x2000000000}
  - name: right bit 38
    given: {a1: 0x4000000000}
  - name: right bit 39
    given: {a1: 0x8000000000}
  - name: right bit 40
    given: {a1: 0x10000000000}
  - name: right bit 41
    given: {a1: 0x20000000000}
  - name: right bit 42
    given: {a1: 0x40000000000}
  - name: right bit 43
    given: {a1: 0x80000000000}
  - name: right bit 44
    given: {a1: 0x100000000000}
  - name: right bit 45
    given: {a1: 0x200000000000}
  - name: right bit 46
    given: {a1: 0x400000000000}
  - name: right bit 47
    given: {a1: 0x800000000000}
  - name: right bit 48
    given: {a1: 0x1000000000000}
  - name: right bit 49
    given: {a1: 0x2000000000000}
  - name: right bit 50
    given: {a1: 0x4000000000000}
  - name: right bit 51
    given: {a1: 0x8000000000000}
  - name: right bit 52
    given: {a1: 0x10000000000000}
  - name: right bit 53
    given: {a1: 0x20000000000000}
  - name: right bit 54
    given: {a1: 0x40000000000000}
  - name: right bit 55
    given: {a1: 0x80000000000000}
  - name: right bit 56
    given: {a1: 0x100000000000000}
  - name: right bit 57
    given: {a1: 0x200000000000000}
  - name: right bit 58
    given: {a1: 0x400000000000000}
  - name: right bit 59
    given: {a1: 0x800000000000000}
  - name: right bit 60
    given: {a1: 0x1000000000000000}
  - name: right bit 61
    given: {a1: 0x2000000000000000}
  - name: right bit 62
    given: {a1: 0x4000000000000000}
  - name: right bit 63
    given: {a1: 0x8000000000000000}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  cases:
  - name: 0 or a negative word
    given: {a1: 0x55aa8f5864f0b5f}
    expect: {tpc: 0x180}
  - name: 0 or an upper word
    given: {a1: 0x5426fbd400000000}
    expect: {tpc: 0x180}
  - name: 0 or all ones
    given: {a1: -1}
    expect: {tpc: 0x180}
  - name: 0 or nothing
    expect: {}
  - name: 0 or a negative word, .sw
    given: {a1: 0x68ec06e1951b4779}
    run: BSTART COND, 64; setc.or a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or a positive word, .sw
    given: {a1: 0xca495145770640f0}
    run: BSTART COND, 64; setc.or a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or an upper word, .sw
    given: {a1: 0x75cef24300000000}
    run: BSTART COND, 64; setc.or a0, a1.sw; BSTOP
    expect: {}
  - name: 0 or all ones, .sw
    given: {a1: -1}
    run: BSTART COND, 64; setc.or a0, a1.sw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or nothing, .sw
    run: BSTART COND, 64; setc.or a0, a1.sw; BSTOP
    expect: {}
  - name: 0 or a negative word, .uw
    given: {a1: 0x4c4d5ca181c48575}
    run: BSTART COND, 64; setc.or a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or a positive word, .uw
    given: {a1: 0x9c8d332367755a0a}
    run: BSTART COND, 64; setc.or a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or an upper word, .uw
    given: {a1: 0x630ed22600000000}
    run: BSTART COND, 64; setc.or a0, a1.uw; BSTOP
    expect: {}
  - name: 0 or all ones, .uw
    given: {a1: -1}
    run: BSTART COND, 64; setc.or a0, a1.uw; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or nothing, .uw
    run: BSTART COND, 64; setc.or a0, a1.uw; BSTOP
    expect: {}
  - name: 0 or a negative word, .not
    given: {a1: 0x66566535b9b2f4b1}
    run: BSTART COND, 64; setc.or a0, a1.not; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or an upper word, .not
    given: {a1: 0x5f25092b00000000}
    run: BSTART COND, 64; setc.or a0, a1.not; BSTOP
    expect: {tpc: 0x180}
  - name: 0 or all ones, .not
    given: {a1: -1}
    run: BSTART COND, 64; setc.or a0, a1.not; BSTOP
    expect: {}
  - name: 0 or nothing, .not
    run: BSTART COND, 64; setc.or a0, a1.not; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: setc.or a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.or a0, a1
  - name: after its bundle's end
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.or a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.or u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.or a0, a1; setc.or a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.or a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.or a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.or a0, a1; BSTOP; BSTART.FP COND, 32; setc.or a0, a1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {u: [28, 29, 30, 0]}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0]}
    run: BSTART COND, 64; setc.or t#4, u#4.sw; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.or u#4, t#4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xe41c547600000000}
    run: BSTART COND, 64; setc.or x3, x3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {tpc: 0x180}
  cases:
  - name: SrcL is zero
    given: {a0: -1}
    run: BSTART COND, 64; setc.or zero, a0.sw; BSTOP
  - name: SrcR is zero
    given: {a0: 1}
    run: BSTART COND, 64; setc.or a0, zero.sw; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xd5c323600000000, 30, 31]}
    run: BSTART COND, 64; setc.or t#1, u#2.not
  - name: SrcR finds no u#2
    given: {t: [0, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; setc.or t#1, u#2
