id: PTO-AVS-BLOCK-FEXIT-FRAME-001
summary: "FEXIT: runs, small frames, restoring"
instruction: FEXIT
origin: avs fill, with the model's results
run: FEXIT [ra ~ s2], sp!, 32
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  run: FEXIT [ra ~ s3], sp!, 48
  cases:
  - name: one register
    given: {sp: 0x7f8, memory: {0x7f0: 95f54b956bc4bf44 740b}}
    run: FEXIT [ra ~ ra], sp!, 8
    expect: {sp: 0x800, ra: 0xb74}
  - name: a run
    given: {sp: 0x7e0, memory: {0x7d8: 9600000000000000 b300000000000000 8800000000000000 e25831595f3cdd7c f60a}}
    run: FEXIT [ra ~ s2], sp!, 32
    expect: {sp: 0x800, ra: 0xaf6, s0: 0x7cdd3c5f593158e2, s1: 0x88, s2: 0xb3}
  - name: a roomy frame
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 2500000000000000 dbb529402cda0b6f 5c0a}}
    run: FEXIT [ra ~ s0], sp!, 0x7ff8
    expect: {sp: 0x800, ra: 0xa5c, s0: 0x6f0bda2c4029b5db}
  - name: up to the last
    given: {sp: 0x790, memory: {0x788: cd00000000000000 8900000000000000 8900000000000000 5000000000000000 b200000000000000 e100000000000000 5e00000000000000 3b00000000000000 6a00000000000000 7800000000000000 0500000000000000 2600000000000000 7c00000000000000 6bf8fcc1a4700e54 920a}}
    run: FEXIT [ra ~ x3], sp!, 112
    expect: {sp: 0x800, ra: 0xa92, s0: 0x540e70a4c1fcf86b, s1: 124, s2: 38, s3: 5, s4: 120, s5: 106, s6: 59, s7: 94, s8: 0xe1, x0: 0xb2, x1: 80, x2: 0x89, x3: 0x89}
  - name: a run that wraps
    given: {sp: 0x788, memory: {0x780: 7800000000000000 5f00000000000000 9600000000000000 4d00000000000000 8b00000000000000 9400000000000000 b400000000000000 9100000000000000 9300000000000000 0d00000000000000 5d00000000000000 f500000000000000 d600000000000000 c500000000000000 ec03608646c8095f d00a}}
    run: FEXIT [ra ~ a0], sp!, 120
    expect: {sp: 0x800, a0: 95, ra: 0xad0, s0: 0x5f09c846866003ec, s1: 0xc5, s2: 0xd6, s3: 0xf5, s4: 93, s5: 13, s6: 0x93, s7: 0x91, s8: 0xb4, x0: 0x94, x1: 0x8b, x2: 77, x3: 0x96}
  - name: every register
    given: {sp: 0x750, memory: {0x748: 1000000000000000 cf00000000000000 fd00000000000000 e100000000000000 cd00000000000000 1a00000000000000 9c00000000000000 3500000000000000 bc00000000000000 4a00000000000000 4000000000000000 f800000000000000 f100000000000000 1a00000000000000 fe00000000000000 5000000000000000 7700000000000000 7100000000000000 2d00000000000000 4800000000000000 6500000000000000 fda1e95aeb7fc47f 320a}}
    run: FEXIT [ra ~ a7], sp!, 176
    expect: {sp: 0x800, a0: 0xbc, a1: 53, a2: 0x9c, a3: 26, a4: 0xcd, a5: 0xe1, a6: 0xfd, a7: 0xcf, ra: 0xa32, s0: 0x7fc47feb5ae9a1fd, s1: 101, s2: 72, s3: 45, s4: 113, s5: 119, s6: 80, s7: 0xfe, s8: 26, x0: 0xf1, x1: 0xf8, x2: 64, x3: 74}
  - name: the first register
    given: {sp: 0x7f0, memory: {0x7f0: 02a537f06184ac4a c656ed9210407c4b}}
    run: FEXIT [a0 ~ a0], sp!, 16
    expect: {sp: 0x800, a0: 0x4b7c401092ed56c6}
  - name: the last and the first
    given: {sp: 0x7f0, memory: {0x7e8: 8600000000000000 e6ed52d89691e453 62e0ba39d2fbe374}}
    run: FEXIT [x3 ~ a0], sp!, 16
    expect: {sp: 0x800, a0: 0x53e49196d852ede6, x3: 0x74e3fbd239bae062}
  - name: a0 to x3
    given: {sp: 0x750, memory: {0x748: 3d00000000000000 6e00000000000000 1e00000000000000 3e00000000000000 2800000000000000 0700000000000000 8a00000000000000 f100000000000000 c000000000000000 2100000000000000 9c00000000000000 5200000000000000 0500000000000000 8e00000000000000 1a0a000000000000 7600000000000000 0b00000000000000 a900000000000000 4100000000000000 9500000000000000 0300000000000000 b5d15b3088975a66 b3bb382e4e86704c}}
    run: FEXIT [a0 ~ x3], sp!, 176
    expect: {sp: 0x800, a0: 0x4c70864e2e38bbb3, a1: 0x665a9788305bd1b5, a2: 3, a3: 0x95, a4: 65, a5: 0xa9, a6: 11, a7: 118, ra: 0xa1a, s0: 0x8e, s1: 5, s2: 82, s3: 0x9c, s4: 33, s5: 0xc0, s6: 0xf1, s7: 0x8a, s8: 7, x0: 40, x1: 62, x2: 30, x3: 110}
  - name: across the edge of a line
    given: {sp: 0x828, memory: {0x828: d800000000000000 bc00000000000000 4f00000000000000 bb00000000000000 dc47d0e8a3ebfe4c 700a}}
    expect: {sp: 0x858, ra: 0xa70, s0: 0x4cfeeba3e8d047dc, s1: 0xbb, s2: 79, s3: 0xbc}
  - name: across the edge of a page
    given: {sp: 0x1fe8, memory_size: 16432, memory: {0x1fe8: d400000000000000 5200000000000000 9300000000000000 aa00000000000000 bcc96d9c89a9b46d cc0a}}
    expect: {sp: 0x2018, ra: 0xacc, s0: 0x6db4a9899c6dc9bc, s1: 0xaa, s2: 0x93, s3: 82}
  - name: across the edge of 64 KiB
    given: {sp: 0xffe8, memory_size: 131120, memory: {0xffe8: 7a00000000000000 df00000000000000 b100000000000000 7e00000000000000 ce171bde537d727e d20a}}
    expect: {sp: 0x10018, ra: 0xad2, s0: 0x7e727d53de1b17ce, s1: 126, s2: 0xb1, s3: 0xdf}
- rule: A misaligned slot faults, with sp moved
  breaks: access-aligned
  run: FEXIT [ra ~ s0], sp!, 16
  cases:
  - name: sp off by 1
    given: {sp: 0x7f1, memory: {0x7e9: 0700000000000000 9384f3cefad3494d 720a}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x801}
  - name: sp off by 2
    given: {sp: 0x7f2, memory: {0x7ea: 6f00000000000000 1b41b458369f3064 e20a}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x802}
  - name: sp off by 4
    given: {sp: 0x7f4, memory: {0x7ec: 3200000000000000 f96461787b8bbd5c 360b}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x804}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0xfe8, memory: {0xfe0: 7e00000000000000 2f00000000000000 d100000000000000 123a3a363174f74f}}
    expect: {fault: DataPage, address: 0x1000, sp: 0x1008}
  - name: the second slot
    given: {sp: -24, memory: {0x0: 520b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 8, ra: 0xb52}
  - name: the third slot
    given: {sp: -16, memory: {0x0: f5d9e0b63157635b 280b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 16, ra: 0xb28, s0: 0x5b635731b6e0d9f5}
  - name: the fourth slot
    given: {sp: -8, memory: {0x0: d200000000000000 d03aff977fc3cb55 a20b}}
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: 24, ra: 0xba2, s0: 0x55cbc37f97ff3ad0, s1: 0xd2}
  - name: beyond ring 2
    given: {sp: 0xbf8, ring: 2, memory: {0xbf0: ca00000000000000 57d7977287fcae5d 9c0b}}
    run: FEXIT [ra ~ s0], sp!, 16
    expect: {fault: DataPage, address: 0xc00, sp: 0xc08, ring: 1}
- rule: A frame with fewer slots than registers is illegal, and sp does not move
  breaks: frame-holds-registers
  expect: {fault: IllegalInstruction}
  cases:
  - name: no slot
    given: {sp: 0x800, memory: {0x7f0: fdc4898ef83bc541 620b}}
    run: FEXIT [ra ~ ra], sp!, 0
  - name: a slot short
    given: {sp: 0x7e8, memory: {0x7d8: ec00000000000000 2e00000000000000 7300000000000000 05096386a4be135d a60a}}
    run: FEXIT [ra ~ s2], sp!, 24
  - name: a slot short of all
    given: {sp: 0x758, memory: {0x748: 9300000000000000 6700000000000000 b700000000000000 cc00000000000000 a800000000000000 3100000000000000 2e00000000000000 3000000000000000 4d00000000000000 fb00000000000000 0a00000000000000 bb00000000000000 fb00000000000000 f100000000000000 3900000000000000 8e00000000000000 1a00000000000000 1300000000000000 2c00000000000000 6d00000000000000 9a00000000000000 f61279ae53225b73 800b}}
    run: FEXIT [ra ~ a7], sp!, 168
- rule: It undoes FENTRY, and restoring ra sets the return address
  cases:
  - name: a return afterwards
    given: {sp: 0x7f8, memory: {0x7f0: e01e4c2db264bb7f ae0b}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.STD RET; BSTOP
    expect: {tpc: 0xbae, sp: 0x800, ra: 0xbae}
  - name: there and back
    given: {sp: 0x800, a0: -3, a1: 4, x2: 1, x3: 0x533001ac303e29e9}
    run: FENTRY [x2 ~ a1], sp!, 48; addi zero, 0, ->x3; addi zero, 0, ->a0; FEXIT [x2 ~ a1], sp!, 48
    expect: {memory: {0x7e0: 0400000000000000 fdffffffffffffff e9293e30ac013053 01}}
  - name: one frame within another
    given: {sp: 0x800, s0: 0x48b2b7e5aee32040, s1: 3}
    run: |
      FENTRY [s0 ~ s0], sp!, 16
      c.movi 5, ->s0
      FENTRY [s0 ~ s1], sp!, 24
      c.movi 7, ->s0
      FEXIT [s0 ~ s1], sp!, 24
      c.movr s0, ->a0
      FEXIT [s0 ~ s0], sp!, 16
    expect: {a0: 5, memory: {0x7e0: 0300000000000000 05, 0x7f8: 4020e3aee5b7b248}}
