id: PTO-AVS-AGU-HL-LWUIP-U-FAULT-001
summary: "HL.LWUIP.U: faults, reissue, missing entries"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
given: {a0: 0x7ca, a1: -91, a2: -91}
run: hl.lwuip.u [a0, 2], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x848, memory: {0x851: 7b5c8368cb03a5ba}}
    run: hl.lwuip.u [a0, 9], ->a1, a2
    expect: {fault: DataAlignment, address: 0x851}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x850, memory: {0x852: 7186dd91b978cd69}}
    expect: {fault: DataAlignment, address: 0x852}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: hl.lwuip.u [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1005, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: 490076a0}}
    run: hl.lwuip.u [a0, -9], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfa, ring: 2, memory: {0xbfc: 4993cf304d24297f}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000852}
    run: hl.lwuip.u [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x100000850}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000084b}
    run: hl.lwuip.u [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000850}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: hl.lwuip.u [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000084b}
    run: hl.lwuip.u [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x400000000850}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x724, a0: 0x1000, a3: 0x200, handled_traps: 1, memory: {0x720: 830ea45305e74fed}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwuip.u [a0, -4], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwuip.u [a0, -4], ->a1, a2
    expect: {tpc: 0x106, a0: 0x724, a1: 0x53a40e83, a2: 0xed4fe705}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x7c4: 5fb510092d2e7154}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwuip.u [t#1, -6], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwuip.u [t#2, -6], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwuip.u [t#3, -6], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwuip.u [t#4, -6], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwuip.u [u#1, -6], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwuip.u [u#2, -6], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwuip.u [u#3, -6], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwuip.u [u#4, -6], ->a1, a2
