id: AVS-HL-SDI-UPO-HIDDEN-STATE-001
summary: HL.SDI.UPO among system registers and a reservation
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xdb71ad57d9e0f415], u: [28, 29, 30, 0x600], memory: {0x600: 77e90801f60630e6}}
run: hl.sdi.upo t#4, [u#4, 7], ->u
expect: {u: [0x607, 28, 29, 30], memory: {0x600: 15f4e0d957ad71db}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d74c330fd188526, GLOBAL_PTR: 0xeea58d4dc9d2d307}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb5d57781de74c92c, ETEMP_ACR0: 0x5a6b2dad09295b72, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
