id: PTO-AVS-AGU-HL-SB-PCR-FAULT-001
summary: "HL.SB.PCR: faults, reissue, missing entries"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
given: {a0: 0xc71c28c352bf47a2}
run: hl.sb.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x7e680cf22917e994, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1788d79dd53dfee2, ring: 14, memory: {0xc00: f5}}
    run: hl.sb.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000260, a0: 0x8e046d04010d9dcf}
    expect: {fault: DataPage, address: 0x100000660}
  - name: bit 63 set
    given: {tpc: 0x8000000000000260, a0: 0x5b2648ca00e57cd5}
    expect: {fault: DataPage, address: 0x8000000000000660}
  - name: another high bit set
    given: {tpc: 0x8000260, a0: 0x1a114cedac5ed069}
    expect: {fault: DataPage, address: 0x8000660}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x7f8, sp: 0x100, a0: 0xbbefc462a6bde8d3, a1: 0x200, handled_traps: 1, memory: {0x900: 1f}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.sb.pcr a0, [0x200]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.sb.pcr a0, [0x200]
    expect: {tpc: 0x106, memory: {0x900: d3}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa38: 6f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.sb.pcr t#1, [0x24e]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.sb.pcr t#2, [0x24e]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.sb.pcr t#3, [0x24e]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.sb.pcr t#4, [0x24e]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.sb.pcr u#1, [0x24e]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.sb.pcr u#2, [0x24e]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.sb.pcr u#3, [0x24e]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.sb.pcr u#4, [0x24e]
