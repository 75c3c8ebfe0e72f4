id: PTO-AVS-SCALAR-SD-AND-PRECISE-001
summary: "SD.AND: faults, kept reservation, reissue, missing entries"
instruction: SD.AND
origin: avs fill, with the model's results
given: {a0: 0x6d8, a1: 0xe591057b6d6aa6f6}
run: sd.and.rl [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x971, a1: 0x41539134fd6df8fb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x971: ee550e6307e4a717}}
    run: sd.and.f [a0], a1
    expect: {fault: DataAlignment, address: 0x971}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x972, a1: 0x740b63b75bd39845, memory: {0x972: 5586fddc913aef55}}
    expect: {fault: DataAlignment, address: 0x972}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x974, a1: 0x49c30ef031b8f44c, memory: {0x974: 086014f7c5df556c}}
    run: sd.and.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x974}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x6818b93002f2b122}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x667ec4a2d779d09d}
    run: sd.and.f [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4e7e51471d79f28f, ring: 2, memory: {0xc00: 20c4166a6063aaec}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000970, a1: 0x39e781b95c4cbb75}
    run: sd.and.rlf [a0], a1
    expect: {fault: DataPage, address: 0x100000970}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000970, a1: 0x3984fa3ba1fcfde9}
    run: sd.and.f [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000970}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x25d520226a209cdf}
    run: sd.and [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800970, a1: 0x52c97ddb7a75c010}
    expect: {fault: DataPage, address: 0x800970}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x709, a1: 1, reservation: 0x700, memory: {0x709: ffffffffffffffff}}
    run: sd.and [a0], a1
    expect: {fault: DataAlignment, address: 0x709}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4f0, a0: 0x4f1, a1: 0x6560dc9ea4ff9136, a2: 0x200, handled_traps: 1, memory: {0x4f0: 08749fca23aae6e1}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.and.rl [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.and.rl [a0], a1
    expect: {tpc: 0x104, a0: 0x4f0, memory: {0x4f0: 00109f8002886061}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6d8: 8bfa6dab4057c33c}}
    run: sd.and [u#4], a1
  - name: SrcR is t#1
    given: {a1: 0xa4bdd545fb27c6eb, u: [28, 29, 30, 31], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [u#1], t#1
  - name: SrcR is t#2
    given: {a1: 0xa4bdd545fb27c6eb, t: [24], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], t#2
  - name: SrcR is t#3
    given: {a1: 0xa4bdd545fb27c6eb, t: [24, 25], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], t#3
  - name: SrcR is t#4
    given: {a1: 0xa4bdd545fb27c6eb, t: [24, 25, 26], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], t#4
  - name: SrcR is u#1
    given: {a1: 0xa4bdd545fb27c6eb, t: [24, 25, 26, 27], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [t#1], u#1
  - name: SrcR is u#2
    given: {a1: 0xa4bdd545fb27c6eb, u: [28], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], u#2
  - name: SrcR is u#3
    given: {a1: 0xa4bdd545fb27c6eb, u: [28, 29], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], u#3
  - name: SrcR is u#4
    given: {a1: 0xa4bdd545fb27c6eb, u: [28, 29, 30], memory: {0x6d8: 87d1ae58f7a1ad6f}}
    run: sd.and [a0], u#4
