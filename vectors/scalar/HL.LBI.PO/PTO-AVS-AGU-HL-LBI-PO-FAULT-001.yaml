id: PTO-AVS-AGU-HL-LBI-PO-FAULT-001
summary: "HL.LBI.PO: faults, reissue, missing entries"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
given: {a0: 0x8a5, a1: -91, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi.po [a0, -15], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 19}}
    run: hl.lbi.po [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000007c8}
    run: hl.lbi.po [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x1000007c8}
  - name: bit 63 set
    given: {a0: 0x80000000000007c8}
    run: hl.lbi.po [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000007c8}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi.po [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x100000000007c8}
    run: hl.lbi.po [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000000007c8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xaf8, a0: 0x1000, a3: 0x200, handled_traps: 1, memory: {0xaf8: 9b}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbi.po [a0, -6], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbi.po [a0, -6], ->a1, a2
    expect: {tpc: 0x106, a0: 0xaf8, a1: -101, a2: 0xaf2}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x8a5: d3}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbi.po [t#1, 4], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbi.po [t#2, 4], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbi.po [t#3, 4], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbi.po [t#4, 4], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbi.po [u#1, 4], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbi.po [u#2, 4], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbi.po [u#3, 4], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbi.po [u#4, 4], ->a1, a2
