id: PTO-AVS-BLOCK-FEXIT-FRAME-001
summary: FEXIT restores a run of registers
instruction: FEXIT
origin: avs fill, with the model's results
run: FEXIT [ra ~ s0], sp!, 16
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: 70f88665a6708451 e20b}}
    run: FEXIT [ra ~ ra], sp!, 8
    expect: {sp: 0x800, ra: 0xbe2}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: b100000000000000 5d00000000000000 f600000000000000 c9c27b1cd105c85c 9a0b}}
    run: FEXIT [ra ~ s2], sp!, 32
    expect: {sp: 0x800, ra: 0xb9a, s0: 0x5cc805d11c7bc2c9, s1: 0xf6, s2: 93}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 9e00000000000000 071cf72d09c3004c f80b}}
    run: FEXIT [ra ~ s0], sp!, 0x7ff8
    expect: {sp: 0x800, ra: 0xbf8, s0: 0x4c00c3092df71c07}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: 8500000000000000 7000000000000000 8a00000000000000 ae00000000000000 8a00000000000000 3200000000000000 3000000000000000 8800000000000000 f400000000000000 8100000000000000 c600000000000000 9f00000000000000 3e00000000000000 9a00000000000000 d3791f6d3b1ff04c a80b}}
    run: FEXIT [ra ~ a0], sp!, 120
    expect: {sp: 0x800, a0: 112, ra: 0xba8, s0: 0x4cf01f3b6d1f79d3, s1: 0x9a, s2: 62, s3: 0x9f, s4: 0xc6, s5: 0x81, s6: 0xf4, s7: 0x88, s8: 48, x0: 50, x1: 0x8a, x2: 0xae, x3: 0x8a}
  - name: every register
    given: {sp: 0x750, memory: {0x748: f100000000000000 6b00000000000000 ea00000000000000 fa00000000000000 5200000000000000 fd00000000000000 5100000000000000 7d00000000000000 1300000000000000 bb00000000000000 2800000000000000 ec00000000000000 7300000000000000 be00000000000000 6c00000000000000 0600000000000000 3800000000000000 1400000000000000 4100000000000000 a000000000000000 4700000000000000 2f37674c2254bb40 6e0b}}
    run: FEXIT [ra ~ a7], sp!, 176
    expect: {sp: 0x800, a0: 19, a1: 125, a2: 81, a3: 0xfd, a4: 82, a5: 0xfa, a6: 0xea, a7: 107, ra: 0xb6e, s0: 0x40bb54224c67372f, s1: 71, s2: 0xa0, s3: 65, s4: 20, s5: 56, s6: 6, s7: 108, s8: 0xbe, x0: 115, x1: 0xec, x2: 40, x3: 0xbb}
  - name: the first register
    given: {sp: 0x7f0, memory: {0x7f0: 87bd62f401811b49 0fc08b03b9388249}}
    run: FEXIT [a0 ~ a0], sp!, 16
    expect: {sp: 0x800, a0: 0x498238b9038bc00f}
  - name: the last and the first
    given: {sp: 0x7f0, memory: {0x7e8: 3400000000000000 45b6a55b2e578d45 c3c97813fe27a051}}
    run: FEXIT [x3 ~ a0], sp!, 16
    expect: {sp: 0x800, a0: 0x458d572e5ba5b645, x3: 0x51a027fe1378c9c3}
  - name: a0 to x3
    given: {sp: 0x750, memory: {0x748: 6d00000000000000 5f00000000000000 ce00000000000000 1800000000000000 0600000000000000 8d00000000000000 1200000000000000 f200000000000000 3000000000000000 8c00000000000000 d500000000000000 3f00000000000000 a800000000000000 6000000000000000 a20b000000000000 3000000000000000 2200000000000000 1d00000000000000 b100000000000000 6000000000000000 ce00000000000000 233894bc959c054e 9a81d2d1b49de15f}}
    run: FEXIT [a0 ~ x3], sp!, 176
    expect: {sp: 0x800, a0: 0x5fe19db4d1d2819a, a1: 0x4e059c95bc943823, a2: 0xce, a3: 96, a4: 0xb1, a5: 29, a6: 34, a7: 48, ra: 0xba2, s0: 96, s1: 0xa8, s2: 63, s3: 0xd5, s4: 0x8c, s5: 48, s6: 0xf2, s7: 18, s8: 0x8d, x0: 6, x1: 24, x2: 0xce, x3: 95}
- rule: It does not end an open bundle
  cases:
  - name: inside a bundle
    given: {sp: 0x7f8, memory: {0x7f0: ae13214bbb959851 248b6656745a9d47}}
    run: BSTART.STD FALL; FEXIT [s0 ~ s0], sp!, 8; lsrget 0, ->a0
    expect:
    - {sp: 0x800, a0: 0x100, s0: 0x479d5a7456668b24}
    - {fault: BundleControl, sp: 0x800, s0: 0x479d5a7456668b24}
- rule: A misaligned slot faults, with sp already moved
  breaks: access-aligned
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: d100000000000000 40c689961008fb4a 720a}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: b300000000000000 1ec5097efc98f45b 6e0b}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: 9b00000000000000 06fd36503ae03140 520a}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xff8, memory: {0xff0: d700000000000000 7be38d3a31ec0c45}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008}
  - name: the second slot
    given: {sp: -24, memory: {0x0: f40b}}
    run: FEXIT [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xbf4}
  - name: the third slot
    given: {sp: -16, memory: {0x0: f3b5b1512281d84c b40b}}
    run: FEXIT [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xbb4, s0: 0x4cd8812251b1b5f3}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: b300000000000000 a11471302b654448 ba0a}}
    run: FEXIT [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xaba, s0: 0x4844652b307114a1, s1: 0xb3}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: c800000000000000 e47c476887216e54 ac0a}}
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ring: 1}
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction}
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: 2caa0d1a48dcd65c 000a}}
    run: FEXIT [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: b700000000000000 8400000000000000 7300000000000000 acd893d12fb79d48 580b}}
    run: FEXIT [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: be00000000000000 2100000000000000 ba00000000000000 1900000000000000 2700000000000000 3100000000000000 ca00000000000000 6e00000000000000 2d00000000000000 de00000000000000 b200000000000000 3b00000000000000 e300000000000000 6e00000000000000 0c00000000000000 7900000000000000 4100000000000000 9900000000000000 6a00000000000000 3800000000000000 9100000000000000 4628a4a6d5131845 8c0b}}
    run: FEXIT [ra ~ a7], sp!, 168
- rule: Restoring ra sets the return address
  cases:
  - name: a return afterwards
    given: {sp: 0x7f8, memory: {0x7f0: e17eeb358c7c794e c20b}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.STD RET; BSTOP
    expect: {tpc: 0xbc2, sp: 0x800, ra: 0xbc2}
- rule: It undoes FENTRY
  cases:
  - name: there and back
    given: {sp: 0x800, a0: -3, a1: 4, x2: 1, x3: 0x4eec9de2d9e677d4}
    run: FENTRY [x2 ~ a1], sp!, 48; addi zero, 0, ->x3; addi zero, 0, ->a0; FEXIT [x2 ~ a1], sp!, 48
    expect: {memory: {0x7e0: 0400000000000000 fdffffffffffffff d477e6d9e29dec4e 01}}
