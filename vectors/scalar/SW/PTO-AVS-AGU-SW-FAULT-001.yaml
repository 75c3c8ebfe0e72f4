id: PTO-AVS-AGU-SW-FAULT-001
summary: "SW: faults, reissue, missing entries"
instruction: SW
origin: avs fill, with the model's results
given: {a0: 0x81bca86b2d435ab7, a1: 0xb18}
run: sw a0, [a1, a2<<2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x2a2e890653894094, a1: 0x8b1, a2: -10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x889: f9742ec5}}
    expect: {fault: DataAlignment, address: 0x889}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x39e1545ade61d26c, a1: 0x8ba, a2: -12, memory: {0x88a: 0f3afb64}}
    expect: {fault: DataAlignment, address: 0x88a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x19ab49ed17eac2a3, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x6ccc6174bdfb5c44, a1: 0xfdc, a2: 9}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x7d8eb321f7218534, a1: 0xc2c, a2: -11, ring: 11, memory: {0xc00: 31365002}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xa8397e776d375b94, a1: 0x100000850, a2: 14}
    expect: {fault: DataPage, address: 0x100000888}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8c2c9513b4845011, a1: 0x8000000000000858, a2: 12}
    expect: {fault: DataPage, address: 0x8000000000000888}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xd5e2375995f767cc, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x7bf83885f53129b8, a1: 0x4000000087c, a2: 3}
    expect: {fault: DataPage, address: 0x40000000888}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4e0, a0: 0x81f5d3e7fea6811f, a1: 0x4e1, a2: 10, a3: 0x200, handled_traps: 1, memory: {0x508: ed0e25bc}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sw a0, [a1, a2<<2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sw a0, [a1, a2<<2]
    expect: {tpc: 0x104, a1: 0x4e0, memory: {0x508: 1f81a6fe}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -15}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xadc: 73cbec3b}}
    run: sw t#1, [u#2, u#3<<2]
  - name: SrcD is t#2
    given: {t: [24], memory: {0xadc: 73cbec3b}}
    run: sw t#2, [a1, a2<<2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xadc: 73cbec3b}}
    run: sw t#3, [a1, a2<<2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xadc: 73cbec3b}}
    run: sw t#4, [a1, a2<<2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xadc: 73cbec3b}}
    run: sw u#1, [t#2, t#3<<2]
  - name: SrcD is u#2
    given: {u: [28], memory: {0xadc: 73cbec3b}}
    run: sw u#2, [a1, a2<<2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xadc: 73cbec3b}}
    run: sw u#3, [a1, a2<<2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xadc: 73cbec3b}}
    run: sw u#4, [a1, a2<<2]
  - name: SrcL is t#1
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, u: [28, 29, 30, 31], memory: {0x7e8: 9747a7da}}
    run: sw u#1, [t#1, u#3<<2]
  - name: SrcL is t#2
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, t: [24], memory: {0x7e8: 9747a7da}}
    run: sw a0, [t#2, a2<<2]
  - name: SrcL is t#3
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, t: [24, 25], memory: {0x7e8: 9747a7da}}
    run: sw a0, [t#3, a2<<2]
  - name: SrcL is t#4
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, t: [24, 25, 26], memory: {0x7e8: 9747a7da}}
    run: sw a0, [t#4, a2<<2]
  - name: SrcL is u#1
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, t: [24, 25, 26, 27], memory: {0x7e8: 9747a7da}}
    run: sw t#1, [u#1, t#3<<2]
  - name: SrcL is u#2
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, u: [28], memory: {0x7e8: 9747a7da}}
    run: sw a0, [u#2, a2<<2]
  - name: SrcL is u#3
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, u: [28, 29], memory: {0x7e8: 9747a7da}}
    run: sw a0, [u#3, a2<<2]
  - name: SrcL is u#4
    given: {a0: 0x19a855a0c04fdaf, a1: 0x7b4, a2: 13, u: [28, 29, 30], memory: {0x7e8: 9747a7da}}
    run: sw a0, [u#4, a2<<2]
  - name: SrcR is t#1
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, u: [28, 29, 30, 31], memory: {0x8d4: 15ad3e32}}
    run: sw u#1, [u#2, t#1<<2]
  - name: SrcR is t#2
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, t: [24], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, t#2<<2]
  - name: SrcR is t#3
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, t: [24, 25], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, t#3<<2]
  - name: SrcR is t#4
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, t: [24, 25, 26], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, t#4<<2]
  - name: SrcR is u#1
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, t: [24, 25, 26, 27], memory: {0x8d4: 15ad3e32}}
    run: sw t#1, [t#2, u#1<<2]
  - name: SrcR is u#2
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, u: [28], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, u#2<<2]
  - name: SrcR is u#3
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, u: [28, 29], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, u#3<<2]
  - name: SrcR is u#4
    given: {a0: 0xe966ec87e68da0b3, a1: 0x8cc, a2: 2, u: [28, 29, 30], memory: {0x8d4: 15ad3e32}}
    run: sw a0, [a1, u#4<<2]
