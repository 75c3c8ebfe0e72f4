id: PTO-AVS-AGU-HL-SD-PCR-FAULT-001
summary: "HL.SD.PCR: faults, reissue, missing entries"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
given: {a0: 0x131222dd6ac5e689}
run: hl.sd.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xe6c010b7caadca5b, memory: {0xaac: 5908282b23e3c3f3}}
    run: hl.sd.pcr a0, [0x26b]
    expect: {fault: DataAlignment, address: 0xaac}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {tpc: 0xfffffffffffffbfc, a0: 0xa2028ea78119ff37}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x8dcaabd162d3ae33}
    run: hl.sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x6b61a45ab50d9cab, ring: 2, memory: {0xc00: 4d470dce9b310922}}
    run: hl.sd.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {tpc: 0x1000006a8, a0: 0x11782e831720bb0a}
    expect: {fault: DataPage, address: 0x100000aa8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {tpc: 0x80000000000006a8, a0: 0xf983684e1f63d023}
    expect: {fault: DataPage, address: 0x8000000000000aa8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {tpc: 0xfffffffffffffbf8, a0: 0x78b84812e534c201}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {tpc: 0x8006a8, a0: 0x8e8524567d360453}
    expect: {fault: DataPage, address: 0x800aa8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x8e0, sp: 0x100, a0: 0x6f19211f0c393ac0, a1: 0x200, handled_traps: 1, memory: {0x818: 19a30968dd01e8b9}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.sd.pcr a0, [0x1c6]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.sd.pcr a0, [0x1c6]
    expect: {tpc: 0x106, memory: {0x818: c03a390c1f21196f}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x4a8: 1dc3ae41ee65e573}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.sd.pcr t#1, [234]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.sd.pcr t#2, [234]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.sd.pcr t#3, [234]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.sd.pcr t#4, [234]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.sd.pcr u#1, [234]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.sd.pcr u#2, [234]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.sd.pcr u#3, [234]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.sd.pcr u#4, [234]
