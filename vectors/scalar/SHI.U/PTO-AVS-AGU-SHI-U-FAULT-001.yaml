id: PTO-AVS-AGU-SHI-U-FAULT-001
summary: "SHI.U: faults, reissue, missing entries"
instruction: SHI.U
origin: avs fill, with the model's results
given: {a0: 0xd0da844845f4abd7, a1: 0x545}
run: shi.u a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x1d796fe55f160693, a1: 0x74c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x751: 8595}}
    run: shi.u a0, [a1, 5]
    expect: {fault: DataAlignment, address: 0x751}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x2afdfc815c48bf1e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xa32dc4bf795ab91f, a1: 0xffa}
    run: shi.u a0, [a1, 6]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x33d6d1f46ebaab46, a1: 0xc0a, ring: 6, memory: {0xc00: 41b1}}
    run: shi.u a0, [a1, -10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xd81125e683182014, a1: 0x100000757}
    run: shi.u a0, [a1, -7]
    expect: {fault: DataPage, address: 0x100000750}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x79f82e4fb71db975, a1: 0x800000000000074a}
    run: shi.u a0, [a1, 6]
    expect: {fault: DataPage, address: 0x8000000000000750}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x20c5c74c0be57eaf, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x654e2af492b83fd3, a1: 0x80074e}
    run: shi.u a0, [a1, 2]
    expect: {fault: DataPage, address: 0x800750}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8fc, a0: 0xb7a469981f5c02fc, a1: 0x8fd, a2: 0x200, handled_traps: 1, memory: {0x8f0: 47b7}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; shi.u a0, [a1, -12]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; shi.u a0, [a1, -12]
    expect: {tpc: 0x104, a1: 0x8fc, memory: {0x8f0: fc02}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x548: f90f}}
    run: shi.u t#1, [u#2, 3]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x548: f90f}}
    run: shi.u t#2, [a1, 3]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x548: f90f}}
    run: shi.u t#3, [a1, 3]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x548: f90f}}
    run: shi.u t#4, [a1, 3]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x548: f90f}}
    run: shi.u u#1, [t#2, 3]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x548: f90f}}
    run: shi.u u#2, [a1, 3]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x548: f90f}}
    run: shi.u u#3, [a1, 3]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x548: f90f}}
    run: shi.u u#4, [a1, 3]
  - name: SrcR is t#1
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, u: [28, 29, 30, 31], memory: {0x4fc: cb6b}}
    run: shi.u u#1, [t#1, -12]
  - name: SrcR is t#2
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, t: [24], memory: {0x4fc: cb6b}}
    run: shi.u a0, [t#2, -12]
  - name: SrcR is t#3
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, t: [24, 25], memory: {0x4fc: cb6b}}
    run: shi.u a0, [t#3, -12]
  - name: SrcR is t#4
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, t: [24, 25, 26], memory: {0x4fc: cb6b}}
    run: shi.u a0, [t#4, -12]
  - name: SrcR is u#1
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, t: [24, 25, 26, 27], memory: {0x4fc: cb6b}}
    run: shi.u t#1, [u#1, -12]
  - name: SrcR is u#2
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, u: [28], memory: {0x4fc: cb6b}}
    run: shi.u a0, [u#2, -12]
  - name: SrcR is u#3
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, u: [28, 29], memory: {0x4fc: cb6b}}
    run: shi.u a0, [u#3, -12]
  - name: SrcR is u#4
    given: {a0: 0xe371bfc33aa4e582, a1: 0x508, u: [28, 29, 30], memory: {0x4fc: cb6b}}
    run: shi.u a0, [u#4, -12]
