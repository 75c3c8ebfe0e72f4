id: PTO-AVS-AGU-SDI-U-FAULT-001
summary: "SDI.U: faults, reissue, missing entries"
instruction: SDI.U
origin: avs fill, with the model's results
given: {a0: 0xf2293c79e4f9c683, a1: 0x6c3}
run: sdi.u a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x3e7c7fbbcaac4836, a1: 0x49a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a1: 41027b4d0c96f4fd}}
    run: sdi.u a0, [a1, 7]
    expect: {fault: DataAlignment, address: 0x4a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x1e74e3e28f10ab98, a1: 0x4ab, memory: {0x4a2: 7789a9ffacee4955}}
    run: sdi.u a0, [a1, -9]
    expect: {fault: DataAlignment, address: 0x4a2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x729ca8b62f4ef844, a1: 0x4a1, memory: {0x4a4: fd2bb3f60551afa5}}
    run: sdi.u a0, [a1, 3]
    expect: {fault: DataAlignment, address: 0x4a4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xe7c7d065ef0c72f8, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x62b384fd5efe4403, a1: 0x1007}
    run: sdi.u a0, [a1, -7]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x4eaa39010e86f225, a1: 0xbfb, ring: 2, memory: {0xc00: 87fbc33f1aab6a49}}
    run: sdi.u a0, [a1, 5]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x6e33acc5470149c7, a1: 0x100000492}
    run: sdi.u a0, [a1, 14]
    expect: {fault: DataPage, address: 0x1000004a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xd87d81f8749b5aac, a1: 0x80000000000004a8}
    run: sdi.u a0, [a1, -8]
    expect: {fault: DataPage, address: 0x80000000000004a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x7fef1c080abc9a12, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x7f780e8f5f35ec7c, a1: 0x10000004ac}
    run: sdi.u a0, [a1, -12]
    expect: {fault: DataPage, address: 0x10000004a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x96d, a0: 0x8d2ff6b71febbb46, a1: 0x96e, a2: 0x200, handled_traps: 1, memory: {0x960: 5ff356ab6c1a13fa}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sdi.u a0, [a1, -13]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sdi.u a0, [a1, -13]
    expect: {tpc: 0x104, a1: 0x96d, memory: {0x960: 46bbeb1fb7f62f8d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u t#1, [u#2, 13]
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u t#2, [a1, 13]
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u t#3, [a1, 13]
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u t#4, [a1, 13]
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u u#1, [t#2, 13]
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u u#2, [a1, 13]
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u u#3, [a1, 13]
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6d0: 7124e26633e40841}}
    run: sdi.u u#4, [a1, 13]
  - name: SrcR is t#1
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, u: [28, 29, 30, 31], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u u#1, [t#1, -1]
  - name: SrcR is t#2
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, t: [24], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [t#2, -1]
  - name: SrcR is t#3
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, t: [24, 25], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [t#3, -1]
  - name: SrcR is t#4
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, t: [24, 25, 26], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [t#4, -1]
  - name: SrcR is u#1
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, t: [24, 25, 26, 27], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u t#1, [u#1, -1]
  - name: SrcR is u#2
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, u: [28], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [u#2, -1]
  - name: SrcR is u#3
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, u: [28, 29], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [u#3, -1]
  - name: SrcR is u#4
    given: {a0: 0x5d3c83b8a670bf59, a1: 0xa49, u: [28, 29, 30], memory: {0xa48: 2fcddac36f9a8b9b}}
    run: sdi.u a0, [u#4, -1]
