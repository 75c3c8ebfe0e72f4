id: AVS-HL-SHI-HIDDEN-STATE-001
summary: HL.SHI among system registers and a reservation
instruction: HL.SHI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x63cf21485f8ef255], u: [28, 29, 30, 0x8ec], memory: {0x8f0: 9b64}}
run: hl.shi t#4, [u#4, 2]
expect: {memory: {0x8f0: 55f2}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9f6113942498f03a, GLOBAL_PTR: 0xe43e03d433d9cdde}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xec83088ff720a78b, ETEMP_ACR0: 0x53c91b2298d5fcb8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
