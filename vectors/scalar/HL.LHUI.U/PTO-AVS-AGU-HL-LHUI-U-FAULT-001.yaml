id: PTO-AVS-AGU-HL-LHUI-U-FAULT-001
summary: "HL.LHUI.U: faults, reissue, missing entries"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
given: {a0: 0x709, a1: -91}
run: hl.lhui.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x99d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x999: f338}}
    run: hl.lhui.u [a0, -4], ->t
    expect: {fault: DataAlignment, address: 0x999}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1006}
    run: hl.lhui.u [a0, -6], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf4, ring: 2, memory: {0xc00: 69e1}}
    run: hl.lhui.u [a0, 12], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000009a7}
    run: hl.lhui.u [a0, -15], ->a1
    expect: {fault: DataPage, address: 0x100000998}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000099b}
    run: hl.lhui.u [a0, -3], ->a1
    expect: {fault: DataPage, address: 0x8000000000000998}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000098a}
    run: hl.lhui.u [a0, 14], ->a1
    expect: {fault: DataPage, address: 0x10000000998}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xaf1, a0: 0xaf2, a2: 0x200, handled_traps: 1, memory: {0xae8: 6529}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lhui.u [a0, -9], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhui.u [a0, -9], ->a1
    expect: {tpc: 0x106, a0: 0xaf1, a1: 0x2965}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x700: 5d09}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhui.u [t#1, -9], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhui.u [t#2, -9], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhui.u [t#3, -9], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhui.u [t#4, -9], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhui.u [u#1, -9], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhui.u [u#2, -9], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhui.u [u#3, -9], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhui.u [u#4, -9], ->a1
