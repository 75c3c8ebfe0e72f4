id: PTO-AVS-AGU-HL-LHI-UPO-FAULT-001
summary: "HL.LHI.UPO: faults, reissue, missing entries"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
given: {a0: 0x644, a1: -91, a2: -91}
run: hl.lhi.upo [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x751, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x751: 01d0}}
    run: hl.lhi.upo [a0, 12], ->t, u
    expect: {fault: DataAlignment, address: 0x751}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: hl.lhi.upo [a0, 7], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: d16f}}
    run: hl.lhi.upo [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000750}
    run: hl.lhi.upo [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000750}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000750}
    run: hl.lhi.upo [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000750}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000750}
    run: hl.lhi.upo [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x100000000000750}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x978, a0: 0x979, a3: 0x200, handled_traps: 1, memory: {0x978: 9f21}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhi.upo [a0, 12], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhi.upo [a0, 12], ->a1, a2
    expect: {tpc: 0x106, a0: 0x978, a1: 0x219f, a2: 0x984}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x644: a5c2}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhi.upo [t#1, 15], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhi.upo [t#2, 15], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhi.upo [t#3, 15], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhi.upo [t#4, 15], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhi.upo [u#1, 15], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhi.upo [u#2, 15], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhi.upo [u#3, 15], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhi.upo [u#4, 15], ->a1, a2
