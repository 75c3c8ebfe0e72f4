id: PTO-AVS-AGU-HL-LHUI-PR-FAULT-001
summary: "HL.LHUI.PR: faults, reissue, missing entries"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
given: {a0: 0x6e0, a1: -91, a2: -91}
run: hl.lhui.pr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x66b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x661: 8b20}}
    run: hl.lhui.pr [a0, -5], ->t, u
    expect: {fault: DataAlignment, address: 0x661}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x100e}
    run: hl.lhui.pr [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfe, ring: 9, memory: {0xc00: 21d9}}
    run: hl.lhui.pr [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000666}
    run: hl.lhui.pr [a0, -3], ->a1, a2
    expect: {fault: DataPage, address: 0x100000660}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000064c}
    run: hl.lhui.pr [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000660}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800065a}
    run: hl.lhui.pr [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x8000660}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x71e, a0: 0x71f, a3: 0x200, handled_traps: 1, memory: {0x710: f589}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhui.pr [a0, -7], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui.pr [a0, -7], ->a1, a2
    expect: {tpc: 0x106, a0: 0x71e, a1: 0x89f5, a2: 0x710}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x6f0: 1f0a}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui.pr [t#1, 8], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui.pr [t#2, 8], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui.pr [t#3, 8], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui.pr [t#4, 8], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui.pr [u#1, 8], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui.pr [u#2, 8], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui.pr [u#3, 8], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui.pr [u#4, 8], ->a1, a2
