id: PTO-AVS-AGU-SB-PCR-FAULT-001
summary: "SB.PCR: faults, reissue, missing entries"
instruction: SB.PCR
origin: avs fill, with the model's results
given: {a0: 0x7accd651217f6072}
run: sb.pcr a0, [0x100]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x8968a0ff719e12db, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xf8f4aa222737bd94, ring: 2, memory: {0xc00: 6d}}
    run: sb.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {tpc: 0x100000090, a0: 0x37509ec398b1a6b9}
    expect: {fault: DataPage, address: 0x100000490}
  - name: bit 63 set
    given: {tpc: 0x8000000000000090, a0: 0x8efebb15fd778e14}
    expect: {fault: DataPage, address: 0x8000000000000490}
  - name: another high bit set
    given: {tpc: 0x1000000090, a0: 0x7112d137ea046c7a}
    expect: {fault: DataPage, address: 0x1000000490}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0x850, sp: 0x100, a0: 0xac6db231b83b50c5, a1: 0x200, handled_traps: 1, memory: {0x8a8: 65}}
    run: C.BSTART.SYS FALL; ssrset a1, EVBASE_ACR0; C.BSTOP; sb.pcr a0, [0x1ea]; C.BSTART.SYS FALL; ssrset sp, EBARG_TPC_ACR0; acre 0; sb.pcr a0, [0x1ea]
    expect: {tpc: 0x104, memory: {0x8a8: c5}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x56c: d3}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: sb.pcr t#1, [0x11b]
  - name: SrcL is t#2
    given: {t: [24]}
    run: sb.pcr t#2, [0x11b]
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: sb.pcr t#3, [0x11b]
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: sb.pcr t#4, [0x11b]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: sb.pcr u#1, [0x11b]
  - name: SrcL is u#2
    given: {u: [28]}
    run: sb.pcr u#2, [0x11b]
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: sb.pcr u#3, [0x11b]
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: sb.pcr u#4, [0x11b]
