id: PTO-AVS-SCALAR-LD-XOR-PRECISE-001
summary: "LD.XOR: faults, kept reservation, reissue, missing entries"
instruction: LD.XOR
origin: avs fill, with the model's results
given: {a0: 0x528, a1: 0xf5e00cda6453c27f, a2: -91}
run: ld.xor.aqrl [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa51, a1: 0x8ad084563cd3f3bc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa51: 1685a37b4567e9e8}}
    run: ld.xor.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa51}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa52, a1: 0xfac7bd6ec0d3a700, memory: {0xa52: 3b34b8f67567788a}}
    run: ld.xor.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xa52}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xa54, a1: 0x8fbaa9d311c3eb97, memory: {0xa54: 612a0d75f974537c}}
    run: ld.xor.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xa54}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x188aa4d861062b0c}
    run: ld.xor.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x93dcb7d0e65c0014}
    run: ld.xor [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x43675c4ddc97b5aa, ring: 2, memory: {0xc00: 1df27db76a4596bb}}
    run: ld.xor.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000a50, a1: 0x27052c71103d7722}
    expect: {fault: DataPage, address: 0x100000a50}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a50, a1: 0x6c05594a6d63d7d5}
    expect: {fault: DataPage, address: 0x8000000000000a50}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x17612c4a95e25bf6}
    run: ld.xor.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000000a50, a1: 0xd7388de3940b1a28}
    expect: {fault: DataPage, address: 0x800000000000a50}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x4e1, a1: 1, reservation: 0x4c0, memory: {0x4e1: ffffffffffffffff}}
    run: ld.xor [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x4e1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xaa0, a0: 0xaa1, a1: 0xb19eec9f8bf2f97e, a3: 0x200, handled_traps: 1, memory: {0xaa0: 7a8c382694364d0f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.xor [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.xor [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0xaa0, a2: 0xf4d369426388c7a, memory: {0xaa0: 0475caad0bdad3be}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x528: ffe9bc1820e2e2c6}}
    run: ld.xor [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, u: [28, 29, 30, 31], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, t: [24], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, t: [24, 25], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, t: [24, 25, 26], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, t: [24, 25, 26, 27], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, u: [28], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, u: [28, 29], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x5c0, a1: 0x6d6d84fa21fd4a9a, u: [28, 29, 30], memory: {0x5c0: 658f61c9ffbe36fd}}
    run: ld.xor.rl [a0], u#4, ->a2
