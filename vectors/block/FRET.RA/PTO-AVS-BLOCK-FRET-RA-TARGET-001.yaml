id: PTO-AVS-BLOCK-FRET-RA-TARGET-001
summary: FRET.RA returns to the address that it found
instruction: FRET.RA
origin: avs fill, with the model's results
run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 16
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: fe04310f10416e5d 620a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa62}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: 6c00000000000000 9600000000000000 2500000000000000 2f9a5bc998b88148 260a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa26, s0: 0x4881b898c95b9a2f, s1: 37, s2: 0x96}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: ad00000000000000 82c5fc6a5d578b53 f80a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xaf8, s0: 0x538b575d6afcc582}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: e600000000000000 5300000000000000 7f00000000000000 4d00000000000000 8a00000000000000 a000000000000000 ba00000000000000 4e00000000000000 1500000000000000 3f00000000000000 e900000000000000 3d00000000000000 ab00000000000000 2300000000000000 d39d1b6505cc7146 6a0a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a0], sp!, 120
    expect: {tpc: 0xa00, sp: 0x800, a0: 83, ra: 0xa6a, s0: 0x4671cc05651b9dd3, s1: 35, s2: 0xab, s3: 61, s4: 0xe9, s5: 63, s6: 21, s7: 78, s8: 0xba, x0: 0xa0, x1: 0x8a, x2: 77, x3: 127}
  - name: every register
    given: {sp: 0x750, memory: {0x748: 7200000000000000 e700000000000000 a300000000000000 0900000000000000 4e00000000000000 6300000000000000 c600000000000000 ec00000000000000 ba00000000000000 8900000000000000 4800000000000000 5700000000000000 1400000000000000 9900000000000000 1500000000000000 8e00000000000000 6d00000000000000 f400000000000000 1900000000000000 b200000000000000 b300000000000000 ad4c39eb23127052 e60b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a7], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xba, a1: 0xec, a2: 0xc6, a3: 99, a4: 78, a5: 9, a6: 0xa3, a7: 0xe7, ra: 0xbe6, s0: 0x52701223eb394cad, s1: 0xb3, s2: 0xb2, s3: 25, s4: 0xf4, s5: 109, s6: 0x8e, s7: 21, s8: 0x99, x0: 20, x1: 87, x2: 72, x3: 0x89}
  - name: the first register
    given: {sp: 0x7f0, memory: {0x7f0: 1c8fbf0b8b04c759 7fd28b0c52e5df4f}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a0], sp!, 16
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x4fdfe5520c8bd27f, ra: 0xa00}
  - name: the last and the first
    given: {sp: 0x7f0, memory: {0x7e8: 6200000000000000 1244df3e674ff156 4d4bdfac9a774b50}}
    run: setret 0x480, ->ra; FRET.RA [x3 ~ a0], sp!, 16
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x56f14f673edf4412, ra: 0xa00, x3: 0x504b779aacdf4b4d}
  - name: a0 to x3
    given: {sp: 0x750, memory: {0x748: 6400000000000000 d100000000000000 de00000000000000 c600000000000000 fb00000000000000 6800000000000000 1b00000000000000 3d00000000000000 8800000000000000 2800000000000000 7e00000000000000 da00000000000000 2900000000000000 0500000000000000 ae0b000000000000 e600000000000000 e900000000000000 c800000000000000 3100000000000000 2000000000000000 9a00000000000000 47390c54acce0e41 56abb8fab8383e51}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ x3], sp!, 176
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x513e38b8fab8ab56, a1: 0x410eceac540c3947, a2: 0x9a, a3: 32, a4: 49, a5: 0xc8, a6: 0xe9, a7: 0xe6, ra: 0xbae, s0: 5, s1: 41, s2: 0xda, s3: 126, s4: 40, s5: 0x88, s6: 61, s7: 27, s8: 104, x0: 0xfb, x1: 0xc6, x2: 0xde, x3: 0xd1}
- rule: A misaligned slot faults, with sp already moved
  breaks: access-aligned
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: f000000000000000 0ac15fc618855a5b 040b}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801, ra: 0xa00}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: e100000000000000 8ceacc384cda1c4c 0c0a}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802, ra: 0xa00}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: 8b00000000000000 0ac5848ea2f5b84b a00a}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804, ra: 0xa00}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xff8, memory: {0xff0: 8400000000000000 d172089814af1655}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008, ra: 0xa00}
  - name: the second slot
    given: {sp: -24, memory: {0x0: ae0b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xbae}
  - name: the third slot
    given: {sp: -16, memory: {0x0: ac3959ef2b465850 020a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xa02, s0: 0x5058462bef5939ac}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: 9000000000000000 24a08cc6978fb154 e40b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xbe4, s0: 0x54b18f97c68ca024, s1: 0x90}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: 3900000000000000 29d76d747b8bc453 7c0b}}
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ra: 0xa00, ring: 1}
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction, ra: 0xa00}
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: 0b00372ba7ec1850 400b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: 4f00000000000000 b500000000000000 6700000000000000 9488475f479c3b51 720b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: 9000000000000000 f100000000000000 0600000000000000 5300000000000000 ac00000000000000 2900000000000000 5000000000000000 1b00000000000000 5200000000000000 4000000000000000 3f00000000000000 3900000000000000 7b00000000000000 fd00000000000000 7100000000000000 c000000000000000 b600000000000000 7400000000000000 d700000000000000 0a00000000000000 1e00000000000000 08064877035c5e4a e60b}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ a7], sp!, 168
- rule: An odd return address faults before anything moves
  breaks: target-even
  cases:
  - name: an odd return address
    given: {sp: 0x7f8, memory: {0x7f8: 890a000000000000 07}}
    run: FEXIT [ra ~ ra], sp!, 8; FRET.RA [a0 ~ a0], sp!, 8
    expect: {fault: InstructionPC, address: 0xa89, sp: 0x800, ra: 0xa89}
- rule: An odd value restored to ra is not its target
  cases:
  - name: an odd ra
    given: {sp: 0x7f8, memory: {0x7f8: 890a000000000000 07}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ ra], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa89}
- rule: A plain write of ra does not move the return address (E17)
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    given: {sp: 0x7f8, memory: {0x7f8: 890a000000000000 07}}
    run: setret 0x480, ->ra; addi ra, 2, ->ra; FRET.RA [a0 ~ a0], sp!, 8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xa89, ra: 0xa02}
