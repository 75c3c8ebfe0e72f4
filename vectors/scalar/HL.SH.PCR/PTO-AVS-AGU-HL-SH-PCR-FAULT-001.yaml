id: PTO-AVS-AGU-HL-SH-PCR-FAULT-001
summary: "HL.SH.PCR: faults, reissue, missing entries"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
given: {a0: 0x4344eda579728996}
run: hl.sh.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x429766f0104f14cb}
    run: hl.sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x37b386b119a94eaf, ring: 5, memory: {0xc00: 19f7}}
    run: hl.sh.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x1000006d8, a0: 0x65f3fdd6189df6c2}
    expect: {fault: DataPage, address: 0x100000ad8}
  - name: bit 63 set
    given: {tpc: 0x80000000000006d8, a0: 0xedb846efcda3c5b0}
    expect: {fault: DataPage, address: 0x8000000000000ad8}
  - name: another high bit set
    given: {tpc: 0x800000006d8, a0: 0xb41d21164853293}
    expect: {fault: DataPage, address: 0x80000000ad8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x948, sp: 0x100, a0: 0xc7403d8b7bd7bde9, a1: 0x200, handled_traps: 1, memory: {0x7b0: 4f33}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; hl.sh.pcr a0, [0x1ac]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; hl.sh.pcr a0, [0x1ac]
    expect: {tpc: 0x106, memory: {0x7b0: e9bd}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x9ac: 97e8}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.sh.pcr t#1, [0x22b]
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.sh.pcr t#2, [0x22b]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.sh.pcr t#3, [0x22b]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.sh.pcr t#4, [0x22b]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.sh.pcr u#1, [0x22b]
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.sh.pcr u#2, [0x22b]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.sh.pcr u#3, [0x22b]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.sh.pcr u#4, [0x22b]
