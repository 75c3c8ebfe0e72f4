id: PTO-AVS-AGU-HL-SBI-PR-FAULT-001
summary: "HL.SBI.PR: faults, reissue, missing entries"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
given: {a0: 0xa8c0222b6ddac9dd, a1: 0x50a, a2: -91}
run: hl.sbi.pr a0, [a1, -2], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xc29d36a2f8dc239, a1: 0xff9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi.pr a0, [a1, 7], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xebdb6d69715852fe, a1: 0xc02, ring: 9, memory: {0xc00: fb}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xf4da8cededbea422, a1: 0x100000a65}
    run: hl.sbi.pr a0, [a1, 3], ->a2
    expect: {fault: DataPage, address: 0x100000a68}
  - name: bit 63 set
    given: {a0: 0x95eb5d30d9d4b6db, a1: 0x8000000000000a5e}
    run: hl.sbi.pr a0, [a1, 10], ->a2
    expect: {fault: DataPage, address: 0x8000000000000a68}
  - name: the top of the address space
    given: {a0: 0x2264cf352ec5aa3, a1: -1}
    run: hl.sbi.pr a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x47ab0d1311864b60, a1: 0x80000a6a}
    expect: {fault: DataPage, address: 0x80000a68}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6dc, a0: 0xb2f0fc74c5a44356, a1: 0x1004, a3: 0x200, handled_traps: 1, memory: {0x6d8: ab}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sbi.pr a0, [a1, -4], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sbi.pr a0, [a1, -4], ->a2
    expect: {tpc: 0x106, a1: 0x6dc, a2: 0x6d8, memory: {0x6d8: 56}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4fb: 1d}}
    run: hl.sbi.pr t#1, [u#2, -15], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x4fb: 1d}}
    run: hl.sbi.pr t#2, [a1, -15], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x4fb: 1d}}
    run: hl.sbi.pr t#3, [a1, -15], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x4fb: 1d}}
    run: hl.sbi.pr t#4, [a1, -15], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4fb: 1d}}
    run: hl.sbi.pr u#1, [t#2, -15], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x4fb: 1d}}
    run: hl.sbi.pr u#2, [a1, -15], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x4fb: 1d}}
    run: hl.sbi.pr u#3, [a1, -15], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x4fb: 1d}}
    run: hl.sbi.pr u#4, [a1, -15], ->a2
  - name: SrcR is t#1
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, u: [28, 29, 30, 31], memory: {0x8bc: 03}}
    run: hl.sbi.pr u#1, [t#1, -5], ->a2
  - name: SrcR is t#2
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, t: [24], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [t#2, -5], ->a2
  - name: SrcR is t#3
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, t: [24, 25], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [t#3, -5], ->a2
  - name: SrcR is t#4
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, t: [24, 25, 26], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [t#4, -5], ->a2
  - name: SrcR is u#1
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, t: [24, 25, 26, 27], memory: {0x8bc: 03}}
    run: hl.sbi.pr t#1, [u#1, -5], ->a2
  - name: SrcR is u#2
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, u: [28], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [u#2, -5], ->a2
  - name: SrcR is u#3
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, u: [28, 29], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [u#3, -5], ->a2
  - name: SrcR is u#4
    given: {a0: 0x7b466a9975fc8743, a1: 0x8c1, u: [28, 29, 30], memory: {0x8bc: 03}}
    run: hl.sbi.pr a0, [u#4, -5], ->a2
