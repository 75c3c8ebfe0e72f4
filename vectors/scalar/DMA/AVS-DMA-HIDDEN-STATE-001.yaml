id: AVS-DMA-HIDDEN-STATE-001
summary: DMA among system registers and a reservation
instruction: DMA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, a1: 0x800, memory: {0x3fe: 275430bddadfda4d a281d1c69d3c2369 82cc91d30253ca3f 21601166c59f723f f56a86bbc1015c98 b16a42d222e6d1ec b061a103326d6c2e 93bd37183fe4157b 3986e45d}}
run: dma [a0], a1
expect: {memory: {0x800: 30bddadfda4da281 d1c69d3c236982cc 91d30253ca3f2160 1166c59f723ff56a 86bbc1015c98b16a 42d222e6d1ecb061 a103326d6c2e93bd 37183fe4157b3986}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xab77eb20e5b65fcf, GLOBAL_PTR: 0x30eeb2baa55fa4e0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x907674d45b07ef76, ETEMP_ACR0: 0x30494c579d057554, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
