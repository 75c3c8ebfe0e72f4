id: PTO-AVS-AGU-HL-LWI-PO-FAULT-001
summary: "HL.LWI.PO: faults, reissue, missing entries"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
given: {a0: 0x4c4, a1: -91, a2: -91}
run: hl.lwi.po [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xad1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xad1: 6f3af0d0}}
    run: hl.lwi.po [a0, 8], ->t, u
    expect: {fault: DataAlignment, address: 0xad1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xad2, memory: {0xad2: 7f125168}}
    run: hl.lwi.po [a0, 5], ->a1, a2
    expect: {fault: DataAlignment, address: 0xad2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lwi.po [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 4, memory: {0xc00: 53ecd95d}}
    run: hl.lwi.po [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000ad0}
    run: hl.lwi.po [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0x100000ad0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000ad0}
    run: hl.lwi.po [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000ad0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000ad0}
    run: hl.lwi.po [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0x800000000ad0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x7a8, a0: 0x7a9, a3: 0x200, handled_traps: 1, memory: {0x7a8: cf82f746}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwi.po [a0, -2], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi.po [a0, -2], ->a1, a2
    expect: {tpc: 0x106, a0: 0x7a8, a1: 0x46f782cf, a2: 0x7a0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4c4: 5dbb2e9a}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi.po [t#1, -3], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi.po [t#2, -3], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi.po [t#3, -3], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi.po [t#4, -3], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi.po [u#1, -3], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi.po [u#2, -3], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi.po [u#3, -3], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi.po [u#4, -3], ->a1, a2
