id: PTO-AVS-AGU-SD-BOUND-001
summary: "SD: offsets, crossings, last places"
instruction: SD
origin: avs fill, with the model's results
run: sd a0, [a1, a2<<3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0xf4ff37c93d4024cc, a0: 0x9c2aafa3b2fb0440, a1: 0xc7aaa0b89a0a06f, a2: 0x21feb115f6501f3b, a3: 0x296269545dc40128, a4: 0xfad3b2d574478083, a5: 0xd516f47065e73801, a6: 0x30fb626d8, a7: 0x31e311919e093be4, ra: 0x8df7ae7ac17401fd, s0: 0xfffffffd9bbb7f60, s1: 0xd4f3a2a74c8890af, s2: 0x922bd5b268fe0dc4, s3: 0xfffffffb99595308, s4: 0x6f4c996d8cd4d631, s5: 0x9cb6f3645c2053fb, s6: 0xfffffffdabf10800, s7: 0xb8a4a6c54a81dfcb, s8: 0x69b6fde27dd90356, x0: 0x82de428d0c3111c8, x1: 0x505bc851a18620e0, memory: {0x490: c55e0dc1e6c7d58c, 0x4d8: a7b316bbb009c029, 0x540: 41ffd144fc3a7d0f, 0x5f8: 1fc5a6d6fd91339e, 0x658: e913eb14acbec25a, 0x7b8: 8d42af1db1beb1cb, 0xac8: dd6fabc12d8310c0}}
    run: sd sp, [a0, a1<<3]; sd a2, [a3, a4<<3]; sd a5, [a6, a7.sw<<3]; sd ra, [s0, s1.sw<<3]; sd s2, [s3, s4.uw<<3]; sd s5, [s6, s7.uw<<3]; sd s8, [x0, x1.neg<<3]
    expect: {memory: {0x490: c40dfe68b2d52b92, 0x4d8: fd0174c17aaef78d, 0x540: 3b1f50f615b1fe21, 0x5f8: 0138e76570f416d5, 0x658: fb53205c64f3b69c, 0x7b8: cc24403dc937fff4, 0xac8: 5603d97de2fdb669}}
  - name: offsets, .neg, a positive word
    given: {sp: 0x71a9f8b7c7fc5f02, a0: 0xe27473bab3e46368, a1: 0x9c4e8e77567c8b7a, memory: {0x798: ed5e69ebda53ea2d}}
    run: sd sp, [a0, a1.neg<<3]
    expect: {memory: {0x798: 025ffcc7b7f8a971}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0x82c8734fb72b2912, a1: 0x538, memory: {0x540: 8380091e3f4b2348}}
    expect: {memory: {0x540: 12292bb74f73c882}}
  - name: down across a line
    given: {a0: 0x61aa32b15b60cb96, a1: 0xa80, a2: -1, memory: {0xa78: d75e82abfafb08b1}}
    expect: {memory: {0xa78: 96cb605bb132aa61}}
  - name: up across a page
    given: {a0: 0x624b2cbd1e353b20, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 3951c964f4d42c63}}
    expect: {memory: {0x5000: 203b351ebd2c4b62}}
  - name: down across a page
    given: {a0: 0x25b22a581469c70c, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xeff8: 0b49cb4fca2e650b}}
    expect: {memory: {0xeff8: 0cc76914582ab225}}
  - name: up past the top
    given: {a0: 0xa8e7ac7c9454cfaf, a1: -8, a2: 2, memory: {0x8: 87b442aadaa8ecf3}}
    expect: {memory: {0x8: afcf54947cace7a8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3fb243f7dac996c6, a1: 0x1008, a2: -2, ring: 1, memory: {0xff8: 4557562cc96f31d7}}
    expect: {memory: {0xff8: c696c9daf743b23f}}
  - name: the end of an application's memory
    given: {a0: 0x454b1c10396efab3, a1: 0xbc8, a2: 6, ring: 2, memory: {0xbf8: f532b185ff41cbc0}}
    expect: {memory: {0xbf8: b3fa6e39101c4b45}}
