id: PTO-AVS-BLOCK-FENTRY-FRAME-001
summary: FENTRY saves a run of registers below sp
instruction: FENTRY
origin: avs fill, with the model's results
run: FENTRY [ra ~ s0], sp!, 16
cases:
- rule: The run fills 8-byte slots downwards from the caller's sp, and sp moves by the frame's size
  given: {sp: 0x800}
  cases:
  - name: one register
    given: {ra: 0x546a58af36ccc8ad, memory: {0x7f0: 03289c91db559356}}
    run: FENTRY [ra ~ ra], sp!, 8
    expect: {sp: 0x7f8, memory: {0x7f8: adc8cc36af586a54}}
  - name: a run
    given: {ra: 0x4a6d2ec8eab22cfb, s0: 0x46db66d490059b70, s1: 0xca, s2: 113, memory: {0x7d8: 03}}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {sp: 0x7e0, memory: {0x7e0: 7100000000000000 ca00000000000000 709b0590d466db46 fb2cb2eac82e6d4a}}
  - name: a roomy frame
    given: {ra: 0x44cef83ddf4a033e, s0: 0x4f327252092b7ec5, memory: {0x7e8: 20}}
    run: FENTRY [ra ~ s0], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7f0: c57e2b095272324f 3e034adf3df8ce44}}
  - name: a run that wraps
    given: {a0: 0x8a, ra: 0x4570f5e3beceec4e, s0: 0x4a7b06667ed85bbc, s1: 0xf9, s2: 0x9a, s3: 0xf6, s4: 0xc0, s5: 0xb7, s6: 0xb7, s7: 48, s8: 85, x0: 0xec, x1: 0x8f, x2: 54, x3: 77, memory: {0x780: c3}}
    run: FENTRY [ra ~ a0], sp!, 120
    expect: {sp: 0x788, memory: {0x788: 8a00000000000000 4d00000000000000 3600000000000000 8f00000000000000 ec00000000000000 5500000000000000 3000000000000000 b700000000000000 b700000000000000 c000000000000000 f600000000000000 9a00000000000000 f900000000000000 bc5bd87e66067b4a 4eeccebee3f57045}}
  - name: every register
    given: {a0: 0xdb, a1: 117, a2: 70, a3: 13, a4: 57, a5: 116, a6: 0xc8, a7: 0x86, ra: 0x5db466f54cdb0387, s0: 0x5938a61fe661ea01, s1: 0xad, s2: 0xbc, s3: 117, s4: 115, s5: 0xe5, s6: 0xc1, s7: 106, s8: 0xf4, x0: 52, x1: 0xa1, x2: 0xfe, x3: 111, memory: {0x748: f0}}
    run: FENTRY [ra ~ a7], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 8600000000000000 c800000000000000 7400000000000000 3900000000000000 0d00000000000000 4600000000000000 7500000000000000 db00000000000000 6f00000000000000 fe00000000000000 a100000000000000 3400000000000000 f400000000000000 6a00000000000000 c100000000000000 e500000000000000 7300000000000000 7500000000000000 bc00000000000000 ad00000000000000 01ea61e61fa63859 8703db4cf566b45d}}
  - name: the first register
    given: {a0: 0x4ae22d2bc7ab4007, memory: {0x7f0: be895a60402a5753}}
    run: FENTRY [a0 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f8: 0740abc72b2de24a}}
  - name: the last and the first
    given: {a0: 0x4449f9e5d481444d, x3: 0x5abd18f8de4beb5b, memory: {0x7e8: ab}}
    run: FENTRY [x3 ~ a0], sp!, 16
    expect: {sp: 0x7f0, memory: {0x7f0: 4d4481d4e5f94944 5beb4bdef818bd5a}}
  - name: a0 to x3
    given: {a0: 0x4f7444d6e8088252, a1: 0x4b1eaba5e2aab925, a2: 0x8c, a3: 0x80, a4: 0xf1, a5: 22, a6: 35, a7: 0x87, ra: 0xf8, s0: 0xd1, s1: 127, s2: 0xd9, s3: 14, s4: 51, s5: 42, s6: 67, s7: 113, s8: 117, x0: 0x83, x1: 38, x2: 45, x3: 82, memory: {0x748: 11}}
    run: FENTRY [a0 ~ x3], sp!, 176
    expect: {sp: 0x750, memory: {0x750: 5200000000000000 2d00000000000000 2600000000000000 8300000000000000 7500000000000000 7100000000000000 4300000000000000 2a00000000000000 3300000000000000 0e00000000000000 d900000000000000 7f00000000000000 d100000000000000 f800000000000000 8700000000000000 2300000000000000 1600000000000000 f100000000000000 8000000000000000 8c00000000000000 25b9aae2a5ab1e4b 528208e8d644744f}}
- rule: It does not end an open bundle
  cases:
  - name: inside a bundle
    given: {sp: 0x800, s0: 0x44ec116f0a56634a, memory: {0x7f0: 693c19b3ecf3b54e}}
    run: BSTART.STD FALL; FENTRY [s0 ~ s0], sp!, 8; lsrget 0, ->a0
    expect:
    - {sp: 0x7f8, a0: 0x100, memory: {0x7f8: 4a63560a6f11ec44}}
    - {fault: BundleControl, sp: 0x7f8, memory: {0x7f8: 4a63560a6f11ec44}}
- rule: A misaligned slot faults, with sp already moved
  breaks: access-aligned
  cases:
  - name: sp off by 1
    given: {sp: 0x801, ra: 0x58e8fb480c65a005, s0: 0x5908c3697e748026, memory: {0x7e9: ee}}
    expect: {fault: DataAlignment, address: 0x7f9, sp: 0x7f1}
  - name: sp off by 2
    given: {sp: 0x802, ra: 0x479aaf906f51b2fb, s0: 0x4367b427d1cb6174, memory: {0x7ea: 3e}}
    expect: {fault: DataAlignment, address: 0x7fa, sp: 0x7f2}
  - name: sp off by 4
    given: {sp: 0x804, ra: 0x4c4ae61a96f8c3e2, s0: 0x54f34890d92c95d5, memory: {0x7ec: 7f}}
    expect: {fault: DataAlignment, address: 0x7fc, sp: 0x7f4}
- rule: A slot outside memory faults; sp and the slots before it have moved
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first slot
    given: {sp: 0x1008, ra: 0x5f3a8de059e28fb6, s0: 0x41c549cc9173893b, memory: {0xff0: bd}}
    expect: {fault: DataPage, address: 0x1000, sp: 0xff8}
  - name: the second slot
    given: {sp: 8, ra: 0x55c04b626789aef5, s0: 0x48e71e14933ddc5c, s1: 0xf2, s2: 0xc1}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -24, memory: {0x0: f5ae8967624bc055}}
  - name: the third slot
    given: {sp: 16, ra: 0x49a728018383a857, s0: 0x5fca6ed9486f9424, s1: 110, s2: 0xd8}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -16, memory: {0x0: 24946f48d96eca5f 57a883830128a749}}
  - name: the fourth slot
    given: {sp: 24, ra: 0x599b437dbd075710, s0: 0x48165b1b6f98664f, s1: 0xdb, s2: 11}
    run: FENTRY [ra ~ s2], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, sp: -8, memory: {0x0: db00000000000000 4f66986f1b5b1648 105707bd7d439b59}}
  - name: beyond ring 2
    given: {sp: 0xc08, ra: 0x4505617358e68e8e, s0: 0x57857fdc284c1034, ring: 2, memory: {0xbf0: 06}}
    expect: {fault: DataPage, address: 0xc00, sp: 0xbf8, ring: 1}
- rule: Its stores drop a reservation
  cases:
  - name: a reserved line
    given: {sp: 0x800, a0: 5, a1: 0x7f0}
    run: lr.d [a1], ->a2; FENTRY [a0 ~ a0], sp!, 8; sc.d zero, [a1], ->a3
    expect: {sp: 0x7f8, a3: 1, memory: {0x7f8: 05}}
