id: PTO-AVS-AGU-HL-SD-PCR-BOUND-001
summary: "HL.SD.PCR: offsets, crossings, last places"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
run: hl.sd.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000754, a0: 0xd6652b153ae49057, memory: {0x750: 2b5a26b4ba6cd54d}}
    run: hl.sd.pcr a0, [0xfffffff]
    expect: {memory: {0x750: 5790e43a152b65d6}}
  - name: by the smallest
    given: {tpc: 0x400004b8, a0: 0x2d75763eb2fe3f37, memory: {0x4b8: 853e0a3c995717ea}}
    run: hl.sd.pcr a0, [-0x10000000]
    expect: {memory: {0x4b8: 373ffeb23e76752d}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xf1d0aff99d694f2b, memory: {0x8f0: 27b34137bf226514}}
    run: hl.sd.pcr a0, [0x1fc]
    expect: {memory: {0x8f0: 2b4f699df9afd0f1}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x202838b762802d8f, memory: {0x540: 7b66110f1d28f8b8}}
    expect: {memory: {0x540: 8f2d8062b7382820}}
  - name: down across a line
    given: {tpc: 0xe78, a0: 0x874a8689e94b0b4, memory: {0xa78: 313f923eed594254}}
    run: hl.sd.pcr a0, [-0x100]
    expect: {memory: {0xa78: b4b0949e68a87408}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x89e2cd198772c241, memory_size: 32768, memory: {0x5000: 8193e1f1b653c478}}
    expect: {memory: {0x5000: 41c2728719cde289}}
  - name: down across a page
    given: {tpc: 0xf3f8, a0: 0xede941d64ef4585e, memory_size: 65536, memory: {0xeff8: 3dd2eb0230383d20}}
    run: hl.sd.pcr a0, [-0x100]
    expect: {memory: {0xeff8: 5e58f44ed641e9ed}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbdf1b687d06c02ac, memory: {0xff8: 831d8b5ad6a6b2d5}}
    run: hl.sd.pcr a0, [0x3be]
    expect: {memory: {0xff8: ac026cd087b6f1bd}}
  - name: the end of an application's memory
    given: {a0: 0x9dc6f5b64e272fad, ring: 2, memory: {0xbf8: 1bfb2e91004fde93}}
    run: hl.sd.pcr a0, [0x2be]
    expect: {memory: {0xbf8: ad2f274eb6f5c69d}}
