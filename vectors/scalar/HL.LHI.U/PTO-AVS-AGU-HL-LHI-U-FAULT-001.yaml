id: PTO-AVS-AGU-HL-LHI-U-FAULT-001
summary: "HL.LHI.U: faults, reissue, missing entries"
instruction: HL.LHI.U
origin: avs fill, with the model's results
given: {a0: 0x86e, a1: -91}
run: hl.lhi.u [a0, 0], ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaef, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaf9: a330}}
    run: hl.lhi.u [a0, 10], ->t
    expect: {fault: DataAlignment, address: 0xaf9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: hl.lhi.u [a0, 5], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf5, ring: 2, memory: {0xc00: 738b}}
    run: hl.lhi.u [a0, 11], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000b06}
    run: hl.lhi.u [a0, -14], ->a1
    expect: {fault: DataPage, address: 0x100000af8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000aed}
    run: hl.lhi.u [a0, 11], ->a1
    expect: {fault: DataPage, address: 0x8000000000000af8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000ae9}
    run: hl.lhi.u [a0, 15], ->a1
    expect: {fault: DataPage, address: 0x100000000000af8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x85c, a0: 0x85d, a2: 0x200, handled_traps: 1, memory: {0x860: 17a6}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.lhi.u [a0, 4], ->a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhi.u [a0, 4], ->a1
    expect: {tpc: 0x106, a0: 0x85c, a1: 0xffffffffffffa617}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x87c: 3ffe}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhi.u [t#1, 14], ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhi.u [t#2, 14], ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhi.u [t#3, 14], ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhi.u [t#4, 14], ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhi.u [u#1, 14], ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhi.u [u#2, 14], ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhi.u [u#3, 14], ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhi.u [u#4, 14], ->a1
