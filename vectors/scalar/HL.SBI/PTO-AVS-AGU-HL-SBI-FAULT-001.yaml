id: PTO-AVS-AGU-HL-SBI-FAULT-001
summary: "HL.SBI: faults, reissue, missing entries"
instruction: HL.SBI
origin: avs fill, with the model's results
given: {a0: 0x45c3800c7e33b86a, a1: 0x5b0}
run: hl.sbi a0, [a1, -4]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xccdffcd0c00e7fcf, a1: 0x1009, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi a0, [a1, -9]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xe78cc95e237d3844, a1: 0xc04, ring: 8, memory: {0xc00: fd}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xa6723ecb3d680725, a1: 0x1000008af}
    run: hl.sbi a0, [a1, 9]
    expect: {fault: DataPage, address: 0x1000008b8}
  - name: bit 63 set
    given: {a0: 0x4a31e6e723485c43, a1: 0x80000000000008b0}
    run: hl.sbi a0, [a1, 8]
    expect: {fault: DataPage, address: 0x80000000000008b8}
  - name: the top of the address space
    given: {a0: 0x16cb40b2014fc5b, a1: -1}
    run: hl.sbi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0xab3ac06287d0dd04, a1: 0x100000008bc}
    expect: {fault: DataPage, address: 0x100000008b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xb05, a0: 0x520fee507d4c5bf2, a1: 0x100d, a2: 0x200, handled_traps: 1, memory: {0xaf8: 3d}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.sbi a0, [a1, -13]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sbi a0, [a1, -13]
    expect: {tpc: 0x106, a1: 0xb05, memory: {0xaf8: f2}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5b5: 29}}
    run: hl.sbi t#1, [u#2, 5]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x5b5: 29}}
    run: hl.sbi t#2, [a1, 5]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x5b5: 29}}
    run: hl.sbi t#3, [a1, 5]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x5b5: 29}}
    run: hl.sbi t#4, [a1, 5]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5b5: 29}}
    run: hl.sbi u#1, [t#2, 5]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x5b5: 29}}
    run: hl.sbi u#2, [a1, 5]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x5b5: 29}}
    run: hl.sbi u#3, [a1, 5]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x5b5: 29}}
    run: hl.sbi u#4, [a1, 5]
  - name: SrcR is t#1
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, u: [28, 29, 30, 31], memory: {0x6d5: e5}}
    run: hl.sbi u#1, [t#1, -4]
  - name: SrcR is t#2
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, t: [24], memory: {0x6d5: e5}}
    run: hl.sbi a0, [t#2, -4]
  - name: SrcR is t#3
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, t: [24, 25], memory: {0x6d5: e5}}
    run: hl.sbi a0, [t#3, -4]
  - name: SrcR is t#4
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, t: [24, 25, 26], memory: {0x6d5: e5}}
    run: hl.sbi a0, [t#4, -4]
  - name: SrcR is u#1
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, t: [24, 25, 26, 27], memory: {0x6d5: e5}}
    run: hl.sbi t#1, [u#1, -4]
  - name: SrcR is u#2
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, u: [28], memory: {0x6d5: e5}}
    run: hl.sbi a0, [u#2, -4]
  - name: SrcR is u#3
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, u: [28, 29], memory: {0x6d5: e5}}
    run: hl.sbi a0, [u#3, -4]
  - name: SrcR is u#4
    given: {a0: 0x54f6eae71d1992d7, a1: 0x6d9, u: [28, 29, 30], memory: {0x6d5: e5}}
    run: hl.sbi a0, [u#4, -4]
