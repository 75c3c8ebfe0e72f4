id: AVS-LD-UMIN-HIDDEN-STATE-001
summary: LD.UMIN among system registers and a reservation
instruction: LD.UMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s5: 0x532225828be189c3, s8: 0x5e8, x1: -91, memory: {0x5e8: 9a9f459efd109577}}
run: ld.umin.f [s8], s5, ->x1
expect: {x1: 0x779510fd9e459f9a, memory: {0x5e8: c389e18b82252253}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa8e20bf2b1c7c59b, GLOBAL_PTR: 0x2851d8c09e108a56}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe92a5b6e6496e05d, ETEMP_ACR0: 0xe0e02dc00b4a77c1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
