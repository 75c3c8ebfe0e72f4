id: PTO-AVS-AGU-SWI-FAULT-001
summary: "SWI: faults, reissue, missing entries"
instruction: SWI
origin: avs fill, with the model's results
given: {a0: 0x7a4dfc41e3a52f81, a1: 0x474}
run: swi a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xeb9bb1bd747e8110, a1: 0x8ed, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8b9: efae9f47}}
    run: swi a0, [a1, -13]
    expect: {fault: DataAlignment, address: 0x8b9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x1ec0050fc3a7cdd, a1: 0x8aa, memory: {0x8ba: 83a748d8}}
    run: swi a0, [a1, 4]
    expect: {fault: DataAlignment, address: 0x8ba}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x62eb7c2c058e480f, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x49c952bfc5880d8d, a1: 0xfd8}
    run: swi a0, [a1, 10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x9031e30ff364f2f5, a1: 0xc0c, ring: 8, memory: {0xc00: 03657ec1}}
    run: swi a0, [a1, -3]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa099e29fb5d8acbc, a1: 0x100000880}
    run: swi a0, [a1, 14]
    expect: {fault: DataPage, address: 0x1000008b8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xd7ca9e5009a8b20, a1: 0x80000000000008d0}
    run: swi a0, [a1, -6]
    expect: {fault: DataPage, address: 0x80000000000008b8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x8124b8483502d4c8, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xf5bb4af81865e4cf, a1: 0x20000000000008bc}
    run: swi a0, [a1, -1]
    expect: {fault: DataPage, address: 0x20000000000008b8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x62c, a0: 0xd5168af97efa0be5, a1: 0x62d, a2: 0x200, handled_traps: 1, memory: {0x660: 49da5ed8}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; swi a0, [a1, 13]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; swi a0, [a1, 13]
    expect: {tpc: 0x104, a1: 0x62c, memory: {0x660: e50bfa7e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x480: d14079c6}}
    run: swi t#1, [u#2, 3]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x480: d14079c6}}
    run: swi t#2, [a1, 3]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x480: d14079c6}}
    run: swi t#3, [a1, 3]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x480: d14079c6}}
    run: swi t#4, [a1, 3]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x480: d14079c6}}
    run: swi u#1, [t#2, 3]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x480: d14079c6}}
    run: swi u#2, [a1, 3]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x480: d14079c6}}
    run: swi u#3, [a1, 3]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x480: d14079c6}}
    run: swi u#4, [a1, 3]
  - name: SrcR is t#1
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, u: [28, 29, 30, 31], memory: {0xaa8: 093306d5}}
    run: swi u#1, [t#1, 3]
  - name: SrcR is t#2
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, t: [24], memory: {0xaa8: 093306d5}}
    run: swi a0, [t#2, 3]
  - name: SrcR is t#3
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, t: [24, 25], memory: {0xaa8: 093306d5}}
    run: swi a0, [t#3, 3]
  - name: SrcR is t#4
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, t: [24, 25, 26], memory: {0xaa8: 093306d5}}
    run: swi a0, [t#4, 3]
  - name: SrcR is u#1
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, t: [24, 25, 26, 27], memory: {0xaa8: 093306d5}}
    run: swi t#1, [u#1, 3]
  - name: SrcR is u#2
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, u: [28], memory: {0xaa8: 093306d5}}
    run: swi a0, [u#2, 3]
  - name: SrcR is u#3
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, u: [28, 29], memory: {0xaa8: 093306d5}}
    run: swi a0, [u#3, 3]
  - name: SrcR is u#4
    given: {a0: 0xa39feeb3840ab6d9, a1: 0xa9c, u: [28, 29, 30], memory: {0xaa8: 093306d5}}
    run: swi a0, [u#4, 3]
