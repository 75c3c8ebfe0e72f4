id: PTO-AVS-AGU-HL-SDIP-U-BOUND-001
summary: "HL.SDIP.U: offsets, crossings, last places"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
run: hl.sdip.u a0, a1, [a2, 8]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa225d6053afbc0f4, a0: 0x48acc6b4e8f59dd6, a1: 0x798, a2: 0xc11f35d734625ec2, a3: 0xec3d66aff7582373, a4: 0x477, a5: 0xeaf274c1a29c9fd0, a6: 0x1b942d73cf6656fd, a7: 0x861, ra: 0x184181a12d64a228, s0: 0x52eafe7439e54316, s1: 0xffffffffffff0821, s2: 0xcfe24fde20f3b793, s3: 0x42492917b118f447, s4: 0x107a0, memory: {0x478: 315481a55bb9f1cf 67ed40defcce99c0, 0x798: 9b4b296b2bc4070b bffe625e03eb3adb 8febbd86367f98b1, 0x820: 2f8f97971a5e8de5 5b9567c58e02713e, 0x860: 47af628fbfa5c09b 9b9283f928f13d51}}
    run: hl.sdip.u sp, a0, [a1, 0]; hl.sdip.u a2, a3, [a4, 1]; hl.sdip.u a5, a6, [a7, -1]; hl.sdip.u ra, s0, [s1, 0xffff]; hl.sdip.u s2, s3, [s4, -0x10000]
    expect: {memory: {0x478: c25e6234d7351fc1 732358f7af663dec, 0x798: f4c0fb3a05d625a2 93b7f320de4fe2cf 47f418b117294942, 0x820: 28a2642da1814118 1643e53974feea52, 0x860: d09f9ca2c174f2ea fd5666cf732d941b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x56250ef7de700fb9, a1: 0x89c8d8e68c8e1f1e, a2: 0x538, memory: {0x540: 97d3b065b0e51581 43f1e5e01a810b73}}
    expect: {memory: {0x540: b90f70def70e2556 1e1f8e8ce6d8c889}}
  - name: down across a line
    given: {a0: 0xc33f5d5623cb243d, a1: 0x5935d9f4068821ca, a2: 0xa80, memory: {0xa78: 29d84c9a49d7bb08 31d3b96dc990d750}}
    run: hl.sdip.u a0, a1, [a2, -8]
    expect: {memory: {0xa78: 3d24cb23565d3fc3 ca218806f4d93559}}
  - name: up across a page
    given: {a0: 0xb28cd3c6b046f184, a1: 0xa308bfa1af9c6023, a2: 0x4ff8, memory_size: 32768, memory: {0x5000: 8bc856c053a4d125 eb05cd2cf52780ee}}
    expect: {memory: {0x5000: 84f146b0c6d38cb2 23609cafa1bf08a3}}
  - name: down across a page
    given: {a0: 0x559936d0ccf45492, a1: 0x8e4bbbb89949243b, a2: 0xf000, memory_size: 65536, memory: {0xeff8: fb384646329d7f1f ed5557026c551794}}
    run: hl.sdip.u a0, a1, [a2, -8]
    expect: {memory: {0xeff8: 9254f4ccd0369955 3b244999b8bb4b8e}}
  - name: up past the top
    given: {a0: 0xdda132f0d852ad4c, a1: 0x892c7f4a4aa82d4d, a2: -8, memory: {0x8: 8545f2ec9840a0cb 39c4cd2275d64f59}}
    run: hl.sdip.u a0, a1, [a2, 16]
    expect: {memory: {0x8: 4cad52d8f032a1dd 4d2da84a4a7f2c89}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9ed2822211a15ba9, a1: 0xc64a413284cdc051, a2: 0xff3, ring: 1, memory: {0xff0: 91e3e7b019667a62 dbe8ebea4302af35}}
    run: hl.sdip.u a0, a1, [a2, -3]
    expect: {memory: {0xff0: a95ba1112282d29e 51c0cd8432414ac6}}
  - name: the end of an application's memory
    given: {a0: 0x57e7ee96d34a64c3, a1: 0xb0c14bf6d8689670, a2: 0xbe1, ring: 2, memory: {0xbf0: 3b4e363d767f7d94 73df94773669d3e7}}
    run: hl.sdip.u a0, a1, [a2, 15]
    expect: {memory: {0xbf0: c3644ad396eee757 709668d8f64bc1b0}}
