id: PTO-AVS-AGU-LW-FAULT-001
summary: "LW: faults, reissue, missing entries"
instruction: LW
origin: avs fill, with the model's results
given: {a0: 0xa67, a2: -91}
run: lw [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x681, a1: 8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x689: f783da09}}
    run: lw [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x689}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x698, a1: -14, memory: {0x68a: e3f8cfc8}}
    expect: {fault: DataAlignment, address: 0x68a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100e, a1: -14}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf8, a1: 8, ring: 7, memory: {0xc00: b5a0eca3}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000696, a1: -14}
    expect: {fault: DataPage, address: 0x100000688}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000684, a1: 4}
    expect: {fault: DataPage, address: 0x8000000000000688}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000681, a1: 7}
    expect: {fault: DataPage, address: 0x80000688}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x95d, a0: 0x95e, a1: -13, a3: 0x200, handled_traps: 1, memory: {0x950: 8f62d2da}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x95d, a2: 0xffffffffdad2628f}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -11}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa5c: d736c418}}
    run: lw [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa5c: d736c418}}
    run: lw [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa5c: d736c418}}
    run: lw [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa5c: d736c418}}
    run: lw [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa5c: d736c418}}
    run: lw [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa5c: d736c418}}
    run: lw [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa5c: d736c418}}
    run: lw [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa5c: d736c418}}
    run: lw [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x5b3, a1: 5, u: [28, 29, 30, 31], memory: {0x5b8: b12da25d}}
    run: lw [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x5b3, a1: 5, t: [24], memory: {0x5b8: b12da25d}}
    run: lw [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x5b3, a1: 5, t: [24, 25], memory: {0x5b8: b12da25d}}
    run: lw [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x5b3, a1: 5, t: [24, 25, 26], memory: {0x5b8: b12da25d}}
    run: lw [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x5b3, a1: 5, t: [24, 25, 26, 27], memory: {0x5b8: b12da25d}}
    run: lw [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x5b3, a1: 5, u: [28], memory: {0x5b8: b12da25d}}
    run: lw [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x5b3, a1: 5, u: [28, 29], memory: {0x5b8: b12da25d}}
    run: lw [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x5b3, a1: 5, u: [28, 29, 30], memory: {0x5b8: b12da25d}}
    run: lw [a0, u#4], ->a2
